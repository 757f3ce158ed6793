import jakarta.servlet.http.HttpServletRequest;
import java.sql.Connection;
import java.sql.SQLException;
import org.owasp.encoder.Encode;

public class Orders {
    public void handle(HttpServletRequest request, Connection db) throws SQLException {
        String tag = request.getParameter("tag");
        db.createStatement().execute("DELETE FROM orders WHERE tag = '" + Encode.forHtmlContent(tag) + "'"); // want: sql-injection
    }
}
