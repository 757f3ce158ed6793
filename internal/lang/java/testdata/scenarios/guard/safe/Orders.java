import jakarta.servlet.http.HttpServletRequest;
import java.sql.Connection;
import java.sql.SQLException;

public class Orders {
    public void handle(HttpServletRequest request, Connection db) throws SQLException {
        String tag = request.getParameter("tag");
        if (!tag.matches("[a-z]+")) {
            return;
        }
        db.createStatement().execute("DELETE FROM orders WHERE tag = '" + tag + "'");
    }
}
