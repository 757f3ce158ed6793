package fleet;
import jakarta.persistence.*;
@Entity @lombok.Data
public class Driver { @Id Long id; String name; String password; String role; String bio; }
