import jakarta.servlet.http.HttpServletRequest;
import java.sql.Connection;
import java.sql.SQLException;

public class Orders {
    public void handle(HttpServletRequest request, Connection db) throws SQLException {
        int version = 3;
        String tag = version * 2 < 5 ? request.getParameter("tag") : "old";
        db.createStatement().execute("DELETE FROM orders WHERE tag = '" + tag + "'");
    }
}
