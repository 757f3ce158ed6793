package legacy;

import jakarta.servlet.http.Cookie;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.ByteArrayInputStream;
import java.io.File;
import java.io.IOException;
import java.io.ObjectInputStream;
import java.sql.ResultSet;
import java.util.Base64;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.zip.ZipEntry;
import javax.script.ScriptEngineManager;

public class MemberServlet extends BaseServlet {
    private static final Pattern WORD = Pattern.compile("^[a-zA-Z0-9_]+$");
    private static final String[] COLUMNS = {"name", "city"};
    private Dao<Member> members;

    @Override
    public void init() {
        members = new Dao<Member>() {
            protected String table() {
                return "members";
            }
        };
    }

    @Override
    void respond(HttpServletRequest request, HttpServletResponse response, String action) throws Exception {
        Member member = new Member().withCity("Oslo");
        member.setName(param(request, "name"));
        members.where("name = '" + member.getName() + "'");
        java.sql.Statement db = Database.get().open().createStatement();
        db.execute("SELECT 1 FROM cities WHERE name = '" + member.getCity() + "'");
        page(response, "Unknown action " + action);

        String column = param(request, "column");
        if (WORD.matcher(column).matches()) {
            db.execute("SELECT 1 ORDER BY " + column);
        }
        if (java.util.Arrays.asList(COLUMNS).contains(column)) {
            db.execute("SELECT 2 ORDER BY " + column);
        }
        if (isColumn(column)) {
            db.execute("SELECT 3 ORDER BY " + column);
        }
        if (org.apache.commons.lang3.StringUtils.isAlphanumeric(column)) {
            db.execute("SELECT 4 ORDER BY " + column);
        }
        db.execute("SELECT 5 ORDER BY " + Optional.of(column).filter(List.of(COLUMNS)::contains).orElse("name"));
        db.execute("SELECT 6 WHERE name = '" + column.replace("'", "''") + "'");
        db.execute("SELECT 7 WHERE id = " + column.replace("'", "''")); // want: sql-injection

        ResultSet rows = db.executeQuery("SELECT id, note FROM members");
        while (rows.next()) {
            response.getWriter().println("<td>" + rows.getInt("id") + "</td>");
            response.getWriter().println("<td>" + rows.getString("note") + "</td>"); // want: xss
        }
    }

    private static boolean isColumn(String name) {
        for (String column : COLUMNS) {
            if (column.equalsIgnoreCase(name)) {
                return true;
            }
        }
        return false;
    }

    void streams(HttpServletRequest request, HttpServletResponse response) throws Exception {
        java.io.BufferedReader reader = new java.io.BufferedReader(new java.io.InputStreamReader(request.getInputStream()));
        StringBuffer body = new StringBuffer();
        String line;
        while ((line = reader.readLine()) != null) {
            body.append(line);
        }
        new ScriptEngineManager().getEngineByName("js").eval(body.toString()); // want: code-injection
        Runtime.getRuntime().exec(new org.json.JSONObject(body.toString()).getString("command")); // want: command-injection
        Runtime.getRuntime().exec("sleep " + new org.json.JSONObject(body.toString()).getInt("seconds"));
        Member member = new com.google.gson.Gson().fromJson(request.getReader(), Member.class);
        response.sendRedirect(member.getCity()); // want: open-redirect
        response.sendRedirect(request.getContextPath() + "/members?name=" + member.getName());
        response.sendRedirect(request.getHeader("Referer")); // want: open-redirect
        for (Cookie cookie : request.getCookies()) {
            byte[] saved = Base64.getDecoder().decode(cookie.getValue());
            try (ObjectInputStream objects = new ObjectInputStream(new ByteArrayInputStream(saved))) {
                objects.readObject(); // want: unsafe-deserialization
            }
        }
        for (jakarta.servlet.http.Part part : request.getParts()) {
            part.write("/srv/www/" + part.getSubmittedFileName()); // want: upload-path
        }
    }

    void unpack(java.util.zip.ZipFile archive, File folder) throws IOException {
        archive.stream().forEach(entry -> new File(folder, entry.getName()).mkdirs()); // want: path-traversal
        var entries = archive.entries();
        while (entries.hasMoreElements()) {
            var entry = entries.nextElement();
            new java.io.FileOutputStream(new File(folder, entry.getName())); // want: path-traversal
            new java.io.FileOutputStream(inside(folder, entry));
        }
    }

    private static File inside(File folder, ZipEntry entry) throws IOException {
        File file = new File(folder, entry.getName());
        if (!file.getCanonicalPath().startsWith(folder.getCanonicalPath() + File.separator)) {
            throw new IOException("outside the folder");
        }
        return file;
    }
}
