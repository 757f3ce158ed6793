package blog;
import org.springframework.security.config.annotation.web.builders.*;
import org.springframework.security.crypto.password.*;
import org.springframework.security.core.userdetails.User;
import org.springframework.web.servlet.config.annotation.*;
import javax.net.ssl.*;
import java.security.*;
public class Config implements WebMvcConfigurer {
    public void addCorsMappings(CorsRegistry r) { r.addMapping("/**").allowCredentials(true).allowedOriginPatterns("*"); } // want: cors-credentials
    Object chain(HttpSecurity http) throws Exception {
        http.csrf(c -> c.disable()); // want: csrf-disabled
        return http.build();
    }
    PasswordEncoder encoder() {
        return new PasswordEncoder() {
            public String encode(CharSequence raw) { return raw.toString(); } // want: plain-password
            public boolean matches(CharSequence raw, String enc) { return enc.equals(raw.toString()); }
        };
    }
    Object admin() { return User.withDefaultPasswordEncoder().username("admin").password("Adm1nBl0g").roles("ADMIN").build(); } // want: hardcoded-secret
    void tls() { HttpsURLConnection.setDefaultHostnameVerifier((h, s) -> true); } // want: tls-verification-off
    void keys() throws Exception {
        new javax.crypto.spec.PBEKeySpec(new char[0], new byte[8], 10, 256); // want: fast-password-hash
    }
    Object cookie() {
        org.springframework.session.web.http.DefaultCookieSerializer s = new org.springframework.session.web.http.DefaultCookieSerializer();
        s.setUseHttpOnlyCookie(false); // want: script-readable-cookie
        s.setUseSecureCookie(false); // want: insecure-cookie
        return s;
    }
}
