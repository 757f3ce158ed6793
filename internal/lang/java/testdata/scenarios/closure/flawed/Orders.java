import jakarta.servlet.http.HttpServletRequest;
import java.sql.Connection;
import java.sql.SQLException;

public class Orders {
    public void handle(HttpServletRequest request, Connection db) throws SQLException {
        String tag = request.getParameter("tag");
        java.util.function.Supplier<String> chosen = () -> tag;
        db.createStatement().execute("DELETE FROM orders WHERE tag = '" + chosen.get() + "'"); // want: sql-injection
    }
}
