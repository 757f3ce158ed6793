import jakarta.servlet.http.HttpServletRequest;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import javax.sql.DataSource;

class Control {
    private java.sql.Statement db;

    void switches(HttpServletRequest request) throws SQLException {
        String text = request.getParameter("q");
        String chosen = "";
        switch ("xyz".charAt(1)) {
            case 'x':
                db.execute(text);
                break;
            case 'y':
            case 'z':
                chosen = text;
            default:
                db.execute(chosen); // want: sql-injection
        }
        db.execute(switch (text) {
            case "name", "age" -> text;
            default -> {
                yield "id";
            }
        });
        Object any = text;
        db.execute(switch (any) { // want: sql-injection
            case Integer number when number > 0 -> "positive";
            case String word -> word;
            case null, default -> "";
        });
    }

    void loops(HttpServletRequest request) throws SQLException {
        String found = "";
        search:
        for (String name : request.getParameterValues("q")) {
            for (int i = 0; i < 3; i++) {
                if (name.length() == i) {
                    found = name;
                    break search;
                }
            }
            found = "";
        }
        db.execute(found); // want: sql-injection
    }

    void resources(HttpServletRequest request, DataSource pool) throws Exception {
        String text = "";
        try (var connection = pool.getConnection(); var reader = request.getReader()) {
            text = reader.readLine();
            connection.prepareStatement("""
                SELECT id FROM notes
                WHERE tag = '%s'""".formatted(Long.parseLong(text)));
        } finally {
            db.execute(request.getQueryString()); // want: sql-injection
        }
    }

    void functions(HttpServletRequest request) throws SQLException {
        List<String> names = List.of(request.getParameter("q"));
        db.execute(names.stream().map(String::trim).collect(java.util.stream.Collectors.joining(","))); // want: sql-injection
        db.execute(names.stream().map(this::fixed).findFirst().get());
        db.execute(names.stream().map(StringBuilder::new).findFirst().get().toString()); // want: sql-injection
        names.forEach(this::run);
        db.execute("SELECT " + names.stream().map(Integer::parseInt).findFirst().orElse(0));
    }

    private String fixed(String ignored) {
        return "SELECT 1";
    }

    private void run(String sql) {
        try {
            db.execute(sql); // want: sql-injection
        } catch (SQLException e) {
            throw new IllegalStateException(e);
        }
    }

    void collections(HttpServletRequest request) throws SQLException {
        List<String> items = new ArrayList<>();
        items.add("first");
        items.add(request.getParameter("q"));
        items.add("last");
        items.remove(0);
        db.execute(items.get(0)); // want: sql-injection
        db.execute(items.get(1));
        for (Map.Entry<String, String[]> entry : request.getParameterMap().entrySet()) {
            db.execute(entry.getKey()); // want: sql-injection
        }
        Map<String, String> sent = new java.util.HashMap<>();
        sent.put("tag", request.getParameter("q"));
        for (Map.Entry<String, String> entry : sent.entrySet()) {
            db.execute(entry.getKey());
            db.execute(entry.getValue()); // want: sql-injection
        }
    }
}
