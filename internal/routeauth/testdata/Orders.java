import jakarta.annotation.security.PermitAll;
import org.springframework.security.access.prepost.PreAuthorize;
import org.springframework.web.bind.annotation.*;

@RestController
class Orders {
    @PreAuthorize("hasRole('CLERK')") @GetMapping("/orders") void list() {}
    @PreAuthorize("hasRole('CLERK')") @PostMapping("/orders") void place() {}
    @PreAuthorize("hasRole('CLERK')") @PutMapping("/orders") void amend() {}
    @PermitAll @PostMapping("/quotes") void quote() {}
    @DeleteMapping("/orders") void cancel() {} // want: missing-authentication
}
