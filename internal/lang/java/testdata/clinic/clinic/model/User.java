package clinic.model;

import jakarta.persistence.*;
import lombok.*;

@Entity
@Data
@NoArgsConstructor
public class User {
    @Id @GeneratedValue private Long id;
    private String username;
    private String password;
    private String email;
    private String bio;
    private String role;
    private String resetToken;
}
