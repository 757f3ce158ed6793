import jakarta.servlet.http.HttpServletRequest;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.Map;

public class Orders {
    public void handle(HttpServletRequest request, Connection db) throws SQLException {
        Map<String, String> tags = new java.util.HashMap<>();
        tags.put("typed", request.getParameter("tag"));
        tags.put("preset", "old");
        db.createStatement().execute("DELETE FROM orders WHERE tag = '" + tags.get("preset") + "'");
    }
}
