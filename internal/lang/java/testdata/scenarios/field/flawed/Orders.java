import jakarta.servlet.http.HttpServletRequest;
import java.sql.Connection;
import java.sql.SQLException;

public class Orders {
    static class Filter {
        String typed;
        String preset = "old";
    }

    public void handle(HttpServletRequest request, Connection db) throws SQLException {
        Filter filter = new Filter();
        filter.typed = request.getParameter("tag");
        db.createStatement().execute("DELETE FROM orders WHERE tag = '" + filter.typed + "'"); // want: sql-injection
    }
}
