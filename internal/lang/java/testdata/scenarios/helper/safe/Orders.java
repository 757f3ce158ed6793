import jakarta.servlet.http.HttpServletRequest;
import java.sql.Connection;
import java.sql.SQLException;

public class Orders {
    public void handle(HttpServletRequest request, Connection db) throws SQLException {
        db.createStatement().execute("DELETE FROM orders WHERE tag = '" + Tags.choose(request.getParameter("tag")) + "'");
    }
}
