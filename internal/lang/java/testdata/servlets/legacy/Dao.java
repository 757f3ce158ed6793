package legacy;

import java.sql.Connection;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;

abstract class Dao<T> {
    protected static boolean verbose = false;

    static void setVerbose(boolean on) {
        verbose = on;
    }

    protected abstract String table();

    List<T> where(String condition) throws SQLException {
        Connection connection = null;
        java.sql.Statement statement = null;
        try {
            connection = Database.get().open();
            statement = connection.createStatement();
            statement.executeQuery("SELECT * FROM " + table() + " WHERE " + condition); // want: sql-injection
            if (verbose) {
                statement.execute("EXPLAIN SELECT * FROM " + table() + " WHERE " + condition); // want: sql-injection
            }
            return new ArrayList<>();
        } finally {
            if (statement != null) statement.close();
        }
    }
}
