package clinic.config;

import io.jsonwebtoken.*;
import io.jsonwebtoken.security.Keys;
import java.util.*;
import javax.crypto.*;
import javax.crypto.spec.*;
import javax.net.ssl.*;
import org.springframework.context.annotation.*;
import org.springframework.security.config.annotation.web.builders.HttpSecurity;
import org.springframework.security.config.annotation.web.configurers.AbstractHttpConfigurer;
import org.springframework.security.web.SecurityFilterChain;
import org.springframework.web.cors.*;
import org.springframework.web.servlet.config.annotation.*;

@Configuration
public class Security implements WebMvcConfigurer {
    @Bean
    SecurityFilterChain chain(HttpSecurity http) throws Exception {
        return http
            .authorizeHttpRequests(auth -> auth.anyRequest().authenticated())
            .csrf(AbstractHttpConfigurer::disable) // want: csrf-disabled
            .formLogin(form -> form.permitAll())
            .build();
    }

    @Bean
    SecurityFilterChain legacy(HttpSecurity http) throws Exception {
        http.authorizeRequests().antMatchers("/admin/**").hasAnyAuthority("ADMIN").anyRequest().fullyAuthenticated()
            .and().logout().logoutRequestMatcher(null).invalidateHttpSession(true).deleteCookies("JSESSIONID")
            .and().csrf().disable(); // want: csrf-disabled
        return http.build();
    }

    @Bean
    SecurityFilterChain ignoring(HttpSecurity http) throws Exception {
        http.csrf(c -> c.ignoringRequestMatchers("/**")); // want: csrf-disabled
        http.csrf(c -> c.ignoringRequestMatchers("/webhook"));
        http.headers(h -> h.frameOptions(f -> f.disable()));
        return http.build();
    }

    @Override
    public void addCorsMappings(CorsRegistry registry) {
        registry.addMapping("/**").allowedOriginPatterns("*").allowedMethods("*").allowCredentials(true); // want: cors-credentials
        registry.addMapping("/own").allowedOrigins("https://app.example.com").allowCredentials(true);
    }

    @Bean
    CorsConfiguration cors() {
        CorsConfiguration c = new CorsConfiguration();
        c.setAllowCredentials(true);
        c.setAllowedOriginPatterns(Collections.singletonList("*")); // want: cors-credentials
        return c;
    }

    String sign(String subject) {
        return Jwts.builder().setSubject(subject).signWith(Keys.hmacShaKeyFor("qw8e7r6t5y4u3i2o1p0asdfghjklzxcv".getBytes())).compact(); // want: hardcoded-secret
    }

    String unsigned(String token) {
        return Jwts.parserBuilder().setAllowedClockSkewSeconds(5).build().parseClaimsJwt(token).getBody().getSubject(); // want: jwt-verification-off
    }

    String nimbus(String token) throws Exception {
        return com.nimbusds.jwt.SignedJWT.parse(token).getJWTClaimsSet().getSubject(); // want: jwt-verification-off
    }

    String nimbusChecked(String token, com.nimbusds.jose.JWSVerifier verifier) throws Exception {
        var jwt = com.nimbusds.jwt.SignedJWT.parse(token);
        if (!jwt.verify(verifier)) throw new SecurityException();
        return jwt.getJWTClaimsSet().getSubject();
    }

    byte[] seal(byte[] data, byte[] key) throws Exception {
        Cipher cipher = Cipher.getInstance("AES/CBC/PKCS5Padding");
        cipher.init(Cipher.ENCRYPT_MODE, new SecretKeySpec(key, "AES"), new IvParameterSpec("0123456789abcdef".getBytes())); // want: weak-cipher
        java.security.KeyPairGenerator pairs = java.security.KeyPairGenerator.getInstance("RSA");
        pairs.initialize(1024); // want: weak-cipher
        SSLContext.getInstance("SSLv3"); // want: weak-cipher
        return cipher.doFinal(data);
    }

    void trust() {
        HttpsURLConnection.setDefaultHostnameVerifier((host, session) -> true); // want: tls-verification-off
        new okhttp3.OkHttpClient.Builder().hostnameVerifier((h, s) -> true).build(); // want: tls-verification-off
    }
}
