package app;

import jakarta.servlet.http.HttpServletRequest;
import java.sql.Connection;
import java.sql.SQLException;

class Main {
    void run(HttpServletRequest request, Connection db) throws SQLException {
        db.prepareStatement(Text.of(request.getParameter("q"))); // want: sql-injection
    }
}
