package fleet;
import org.springframework.context.annotation.*;
import org.springframework.security.config.annotation.authentication.builders.AuthenticationManagerBuilder;
import org.springframework.security.config.annotation.web.builders.HttpSecurity;
import org.springframework.security.core.userdetails.*;
import org.springframework.web.cors.*;
import javax.crypto.*;
import javax.crypto.spec.*;
import java.security.*;
import io.jsonwebtoken.*;
@Configuration
public class Security {
    private static final byte[] IV = new byte[16];
    private static final byte[] IV2 = {0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15};
    void users(AuthenticationManagerBuilder auth) throws Exception {
        auth.inMemoryAuthentication().withUser("ops").password("{noop}Tr4ckAll!").roles("ADMIN"); // want: hardcoded-secret
    }
    UserDetails load(Driver d) {
        return User.withUsername(d.getName()).password("{noop}" + d.getPassword()).build(); // want: plain-password
    }
    void chain(HttpSecurity http) throws Exception {
        http.authorizeRequests().antMatchers("/admin/**").hasRole("ADMIN").anyRequest().permitAll().and().formLogin().and().csrf().disable(); // want: csrf-disabled
    }
    byte[] seal(SecretKey key, byte[] data) throws Exception {
        Cipher c = Cipher.getInstance("AES/CBC/PKCS5Padding");
        c.init(Cipher.ENCRYPT_MODE, key, new IvParameterSpec(IV)); // want: weak-cipher
        c.init(Cipher.ENCRYPT_MODE, key, new IvParameterSpec(IV2)); // want: weak-cipher
        c.init(Cipher.ENCRYPT_MODE, key, new GCMParameterSpec(128, "fixednonce12".getBytes())); // want: weak-cipher
        byte[] iv = new byte[16];
        new SecureRandom().nextBytes(iv);
        c.init(Cipher.ENCRYPT_MODE, key, new IvParameterSpec(iv));
        Key k = new SecretKeySpec("Bar12345Bar12345".getBytes(), "AES"); // want: hardcoded-secret
        return c.doFinal(data);
    }
    String token(String user) {
        return Jwts.builder().setSubject(user).signWith(SignatureAlgorithm.HS256, "fleetsecret").compact(); // want: hardcoded-secret
    }
    String resetToken() {
        SecureRandom r = new SecureRandom();
        return Long.toHexString(r.nextLong());
    }
}
