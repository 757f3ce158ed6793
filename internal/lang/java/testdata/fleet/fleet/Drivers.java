package fleet;
import org.springframework.data.jpa.repository.*;
public interface Drivers extends JpaRepository<Driver, Long> { Driver findByName(String n); }
