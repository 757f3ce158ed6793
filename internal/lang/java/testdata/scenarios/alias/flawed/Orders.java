import jakarta.servlet.http.HttpServletRequest;
import java.sql.Connection;
import java.sql.SQLException;

public class Orders {
    public void handle(HttpServletRequest request, Connection db) throws SQLException {
        StringBuilder first = new StringBuilder();
        StringBuilder second = first;
        second.append(request.getParameter("tag"));
        db.createStatement().execute("DELETE FROM orders WHERE tag = '" + first + "'"); // want: sql-injection
    }
}
