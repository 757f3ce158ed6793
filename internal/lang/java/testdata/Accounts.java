import org.springframework.data.jpa.repository.JpaRepository;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RestController;

@RestController
class Accounts {
    @jakarta.persistence.Entity
    @lombok.Data
    static class Account {
        private String name;
        private String password;
        private boolean admin;
    }

    interface Repository extends JpaRepository<Account, Long> {}

    record SignUp(String name, String password) {}

    private Repository accounts;
    private org.springframework.security.crypto.password.PasswordEncoder encoder;

    @PostMapping("/whole")
    void whole(@RequestBody Account account) {
        accounts.save(account); // want: mass-assignment
    }

    @PostMapping("/plain")
    void plain(@RequestBody SignUp form) {
        Account account = new Account();
        account.setPassword(form.password());
        accounts.save(account); // want: plain-password
    }

    @PostMapping("/hashed")
    void hashed(@RequestBody SignUp form) {
        Account account = new Account();
        account.setName(form.name());
        account.setPassword(encoder.encode(form.password()));
        accounts.save(account);
    }
}
