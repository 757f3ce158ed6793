package hostel;
import java.sql.*;
public class Db {
    static String url = "jdbc:mysql://localhost:3306/hostel";
    static String pwd = "tiger123"; // want: hardcoded-secret
    public static Connection open() throws Exception { return DriverManager.getConnection(url, "root", pwd); }
}
