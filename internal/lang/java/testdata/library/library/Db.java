package library;

import java.sql.*;

public class Db {
    private static Connection connection;

    public static Connection get() throws Exception {
        if (connection == null) {
            Class.forName("com.mysql.jdbc.Driver");
            connection = DriverManager.getConnection("jdbc:mysql://localhost/library", "root", "r00tpass"); // want: hardcoded-secret
        }
        return connection;
    }
}
