package clinic.web;

import clinic.model.*;
import clinic.repo.*;
import clinic.service.AccountService;
import jakarta.servlet.http.*;
import java.util.*;
import org.slf4j.*;
import org.springframework.beans.BeanUtils;
import org.springframework.beans.factory.annotation.Autowired;
import org.springframework.http.*;
import org.springframework.security.crypto.password.PasswordEncoder;
import org.springframework.web.bind.annotation.*;

@RestController
@RequestMapping("/api/account")
public class AccountController {
    private static final Logger LOG = LoggerFactory.getLogger(AccountController.class);
    @Autowired private AccountService accounts;
    @Autowired private UserRepository users;
    @Autowired private WalletRepository wallets;
    @Autowired private NoteRepository notes;
    @Autowired private PasswordEncoder encoder;
    @Autowired private com.fasterxml.jackson.databind.ObjectMapper mapper;

    @PostMapping("/v1/signup")
    public ApiResponse<Long> signupOld(@RequestBody Signup form) {
        accounts.registerEncoded(form);
        return ApiResponse.ok(accounts.registerPlain(form).getId());
    }

    @PostMapping("/signup")
    public ApiResponse<Long> signup(@RequestBody Signup form) {
        return ApiResponse.ok(accounts.register(form).getId());
    }

    @PostMapping("/password")
    public void change(@RequestBody Map<String, String> body) throws Exception {
        accounts.change(body.get("username"), body.get("newPassword"));
        accounts.reset(body.get("email"), body.get("password"));
    }

    @PostMapping("/login")
    public ResponseEntity<?> login(@RequestBody Signup form, HttpServletResponse response) {
        if (!accounts.login(form.username(), form.password())) {
            return ResponseEntity.status(401).body(Map.of("error", "No such user: " + form.username()));
        }
        response.addHeader("Set-Cookie", "session=" + UUID.randomUUID() + "; Path=/"); // want: insecure-cookie, script-readable-cookie
        return ResponseEntity.ok().build();
    }

    @PutMapping("/{id}")
    public User update(@PathVariable Long id, @RequestBody User user) {
        user.setId(id);
        user.setPassword(encoder.encode(user.getPassword()));
        return users.save(user); // want: mass-assignment
    }

    @PatchMapping("/{id}")
    public User patch(@PathVariable Long id, @RequestBody User changes) {
        User user = users.findById(id).orElseThrow();
        BeanUtils.copyProperties(changes, user, "id", "password"); // want: mass-assignment
        return users.save(user);
    }

    @PatchMapping("/{id}/merge")
    public User merge(@PathVariable Long id, @RequestBody String json) throws Exception {
        User user = users.findById(id).orElseThrow();
        mapper.readerForUpdating(user).readValue(json); // want: mass-assignment
        return users.save(user);
    }

    @PatchMapping("/{id}/fields")
    public User fields(@PathVariable Long id, @RequestBody Map<String, Object> changes) {
        User user = users.findById(id).orElseThrow();
        changes.forEach((key, value) -> {
            java.lang.reflect.Field field = org.springframework.util.ReflectionUtils.findField(User.class, key); // want: mass-assignment
            org.springframework.util.ReflectionUtils.setField(field, user, value);
        });
        return users.save(user);
    }

    @PatchMapping("/{id}/bio")
    public User bio(@PathVariable Long id, @RequestBody User changes) {
        User user = users.findById(id).orElseThrow();
        user.setBio(changes.getBio());
        return users.save(user);
    }

    @PostMapping("/create")
    public User create(@RequestBody User user) {
        user.setId(null);
        user.setRole("USER");
        user.setPassword(encoder.encode(user.getPassword()));
        return users.save(user);
    }

    @PostMapping("/notes")
    public Note note(@RequestBody Note note) {
        return notes.save(note);
    }

    @GetMapping("/token")
    public ResponseEntity<Void> token(@RequestHeader("Authorization") String authorization) {
        LOG.info("token {}", authorization); // want: secret-logged
        return ResponseEntity.noContent().build();
    }

    @GetMapping("/find")
    public ApiResponse<User> find(@RequestParam String name) {
        try {
            return ApiResponse.ok(users.findByUsername(name).get());
        } catch (Exception e) {
            return ApiResponse.error(e.toString()); // want: error-exposure
        }
    }

    @GetMapping("/find2")
    public ApiResponse<User> findQuietly(@RequestParam String name) {
        try {
            return ApiResponse.ok(users.findByUsername(name).get());
        } catch (Exception e) {
            LOG.error("lookup failed", e);
            return ApiResponse.error("Lookup failed");
        }
    }

    @GetMapping("/find3")
    public User findOrThrow(@RequestParam String name) {
        try {
            return users.findByUsername(name).get();
        } catch (Exception e) {
            throw new org.springframework.web.server.ResponseStatusException(HttpStatus.INTERNAL_SERVER_ERROR, e.getMessage()); // want: error-exposure
        }
    }
}
