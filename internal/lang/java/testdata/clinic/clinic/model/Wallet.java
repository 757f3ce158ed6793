package clinic.model;

import jakarta.persistence.*;
import lombok.*;

@Entity
@Data
public class Wallet {
    @Id private Long id;
    private String label;
    private boolean admin;
    private long balance;
}
