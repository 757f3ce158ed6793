import jakarta.servlet.http.HttpServletRequest;
import java.sql.SQLException;

class Classes {
    private static java.sql.Statement db;
    private String kept;

    interface Step {
        String apply(String text);

        default String twice(String text) {
            return apply(apply(text));
        }
    }

    static class Keep implements Step {
        public String apply(String text) {
            return text;
        }
    }

    static class Drop implements Step {
        public String apply(String text) {
            return "";
        }
    }

    static class Base {
        final String label;

        Base(String label) {
            this.label = label;
        }

        String label() {
            return label;
        }
    }

    static class Derived extends Base {
        Derived(String label, int rank) {
            super(label);
        }

        Derived(String label) {
            this(label, 0);
        }

        @Override
        String label() {
            return "derived " + super.label();
        }
    }

    class Inner {
        String outerText() {
            return kept;
        }
    }

    record Range(String from, String to) {
        Range {
            to = "end";
        }
    }

    enum Order {
        NAME("name"),
        AGE("age") {
            @Override
            String clause(String extra) {
                return extra;
            }
        };

        final String column;

        Order(String column) {
            this.column = column;
        }

        String clause(String extra) {
            return column;
        }
    }

    void dispatch(HttpServletRequest request) throws SQLException {
        String text = request.getParameter("q");
        db.execute(new Keep().twice(text)); // want: sql-injection
        db.execute(new Drop().twice(text));
        db.execute(new Derived(text).label()); // want: sql-injection
        db.execute(new Derived("fixed").label());
    }

    void nesting(HttpServletRequest request) throws SQLException {
        String text = request.getParameter("q");
        kept = text;
        db.execute(new Inner().outerText()); // want: sql-injection
        Step anonymous = new Step() {
            public String apply(String ignored) {
                return kept;
            }
        };
        db.execute(anonymous.apply("")); // want: sql-injection
        class Local {
            String captured() {
                return text;
            }
        }
        db.execute(new Local().captured()); // want: sql-injection
    }

    void recordsAndEnums(HttpServletRequest request) throws SQLException {
        String text = request.getParameter("q");
        Range range = new Range(text, text);
        db.execute(range.from()); // want: sql-injection
        db.execute(range.to());
        db.execute("SELECT 1 ORDER BY " + Order.valueOf(text).column);
        db.execute("SELECT 1 ORDER BY " + Order.valueOf(text));
        db.execute(Order.NAME.clause(text));
        db.execute(Order.AGE.clause(text)); // want: sql-injection
        Object any = range;
        if (any instanceof Range(String from, String to)) {
            db.execute(from); // want: sql-injection
            db.execute(to);
        }
    }

    private static String pick(String first) {
        return "fixed";
    }

    private static String pick(String first, String second) {
        return second;
    }

    private static String last(int count, String... items) {
        return items[1];
    }

    void overloads(HttpServletRequest request) throws SQLException {
        String text = request.getParameter("q");
        db.execute(pick(text));
        db.execute(pick("", text)); // want: sql-injection
        db.execute(last(2, "a", text)); // want: sql-injection
        db.execute(last(2, text, "b"));
        db.execute(last(2, new String[] {"a", text})); // want: sql-injection
    }
}
