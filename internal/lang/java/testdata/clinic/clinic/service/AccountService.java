package clinic.service;

import clinic.model.*;
import clinic.repo.UserRepository;
import java.nio.charset.StandardCharsets;
import java.security.*;
import java.util.*;
import lombok.RequiredArgsConstructor;
import lombok.extern.slf4j.Slf4j;
import org.springframework.security.crypto.password.PasswordEncoder;
import org.springframework.stereotype.Service;

@Slf4j
@Service
@RequiredArgsConstructor
public class AccountService {
    private final UserRepository users;
    private final PasswordEncoder encoder;
    private final Random random = new Random();
    private final Random secure = new SecureRandom();

    public User registerPlain(Signup form) {
        User user = new User();
        user.setUsername(form.username());
        user.setPassword(form.password());
        return users.save(user); // want: plain-password
    }

    public User register(Signup form) {
        User user = new User();
        user.setUsername(form.username());
        user.setPassword(encoder.encode(form.password()));
        log.info("registered {}", form.username());
        return users.save(user);
    }

    public User registerEncoded(Signup form) {
        User user = new User();
        user.setPassword(Base64.getEncoder().encodeToString(form.password().getBytes()));
        return users.save(user); // want: plain-password
    }

    public void change(String name, String newPassword) throws Exception {
        User user = users.findByUsername(name).orElseThrow();
        MessageDigest digest = MessageDigest.getInstance("SHA-256");
        byte[] hash = digest.digest((name + newPassword).getBytes(StandardCharsets.UTF_8)); // want: fast-password-hash
        user.setPassword(HexFormat.of().formatHex(hash));
        users.save(user);
    }

    public void reset(String email, String newPassword) {
        users.findByEmail(email).ifPresent(user -> {
            user.setPassword(newPassword);
            users.save(user); // want: plain-password
        });
    }

    public boolean login(String name, String password) {
        log.debug("login attempt {} / {}", name, password); // want: secret-logged
        return users.findByUsername(name).map(u -> encoder.matches(password, u.getPassword())).orElse(false);
    }

    public String resetCode() {
        return String.format("%06d", random.nextInt(1000000)); // want: weak-random
    }

    public String strongResetCode() {
        return String.format("%06d", secure.nextInt(1000000));
    }
}
