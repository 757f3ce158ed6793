package fleet;
import org.springframework.context.event.EventListener;
import org.springframework.jdbc.core.JdbcTemplate;
@org.springframework.stereotype.Component
public class Audit {
    @org.springframework.beans.factory.annotation.Autowired JdbcTemplate jdbc;
    @EventListener
    void on(TripEnded e) {
        jdbc.update("insert into audit values ('" + e.plate() + "')"); // want: sql-injection
    }
}
