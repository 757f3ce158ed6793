package legacy;

import java.sql.Connection;

public final class Database {
    private static Database instance;
    private Connection connection = null;

    private Database() {}

    public static synchronized Database get() {
        if (instance == null) {
            instance = new Database();
        }
        return instance;
    }

    public Connection open() {
        try {
            Class.forName("org.h2.Driver");
            connection = java.sql.DriverManager.getConnection("jdbc:h2:mem:shop");
        } catch (Exception e) {
            e.printStackTrace();
        }
        return connection;
    }
}
