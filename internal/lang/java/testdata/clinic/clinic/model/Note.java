package clinic.model;

import jakarta.persistence.*;
import lombok.*;

@Entity
@Getter
@Setter
public class Note {
    @Id private Long id;
    private String title;
    private String body;
}
