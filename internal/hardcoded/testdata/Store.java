import java.sql.DriverManager;
import java.util.Properties;
import javax.crypto.spec.SecretKeySpec;

class Store {
    static final String ADMIN_PASSWORD = "Autumn!2031"; // want: hardcoded-secret
    static final String PASSWORD = "store.connection.password";
    static final String PASSWORD_PARAM = "pw12";

    void open(Source source, Properties settings, User user) throws Exception {
        DriverManager.getConnection("jdbc:h2:mem:shop", "sa", "sa123"); // want: hardcoded-secret
        DriverManager.getConnection("jdbc:mysql://db/shop?user=shop&password=w1nter"); // want: hardcoded-secret
        source.setPassword("w1nter-sun"); // want: hardcoded-secret
        settings.put("password", "w1nter-moon"); // want: hardcoded-secret
        new SecretKeySpec("sixteen byte key".getBytes(), "AES"); // want: hardcoded-secret
        if ("opensesame".equals(user.getPassword())) { // want: hardcoded-secret
            settings.getProperty("password", "");
        }
    }
}
