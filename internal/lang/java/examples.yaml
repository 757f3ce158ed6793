sql-injection:
  bad: |
    import jakarta.servlet.http.HttpServletRequest;
    import org.springframework.jdbc.core.JdbcTemplate;

    class App {
        void run(HttpServletRequest request, JdbcTemplate db) throws Exception {
            db.update("DELETE FROM notes WHERE tag = '" + request.getParameter("tag") + "'");
        }
    }
  good: |
    import jakarta.servlet.http.HttpServletRequest;
    import org.springframework.jdbc.core.JdbcTemplate;

    class App {
        void run(HttpServletRequest request, JdbcTemplate db) throws Exception {
            db.update("DELETE FROM notes WHERE tag = ?", request.getParameter("tag"));
        }
    }
nosql-injection:
  bad: |
    import com.mongodb.client.MongoCollection;
    import jakarta.servlet.http.HttpServletRequest;
    import org.bson.Document;

    class App {
        void run(HttpServletRequest request, MongoCollection<Document> notes) throws Exception {
            notes.find(Document.parse("{tag: '" + request.getParameter("tag") + "'}"));
        }
    }
  good: |
    import com.mongodb.client.MongoCollection;
    import com.mongodb.client.model.Filters;
    import jakarta.servlet.http.HttpServletRequest;
    import org.bson.Document;

    class App {
        void run(HttpServletRequest request, MongoCollection<Document> notes) throws Exception {
            notes.find(Filters.eq("tag", request.getParameter("tag")));
        }
    }
command-injection:
  bad: |
    import jakarta.servlet.http.HttpServletRequest;

    class App {
        void run(HttpServletRequest request) throws Exception {
            new ProcessBuilder("sh", "-c", "host " + request.getParameter("name")).start();
        }
    }
  good: |
    import jakarta.servlet.http.HttpServletRequest;

    class App {
        void run(HttpServletRequest request) throws Exception {
            new ProcessBuilder("host", "--", request.getParameter("name")).start();
        }
    }
code-injection:
  bad: |
    import jakarta.servlet.http.HttpServletRequest;
    import javax.script.ScriptEngine;

    class App {
        void run(HttpServletRequest request, ScriptEngine engine) throws Exception {
            engine.eval("2 * " + request.getParameter("n"));
        }
    }
  good: |
    import jakarta.servlet.http.HttpServletRequest;
    import javax.script.ScriptEngine;

    class App {
        void run(HttpServletRequest request, ScriptEngine engine) throws Exception {
            engine.put("n", request.getParameter("n"));
            engine.eval("2 * n");
        }
    }
expression-injection:
  bad: |
    import jakarta.servlet.http.HttpServletRequest;
    import org.springframework.expression.spel.standard.SpelExpressionParser;

    class App {
        void run(HttpServletRequest request) throws Exception {
            new SpelExpressionParser().parseExpression(request.getParameter("q")).getValue();
        }
    }
  good: |
    import jakarta.servlet.http.HttpServletRequest;
    import org.springframework.expression.spel.standard.SpelExpressionParser;

    class App {
        void run(HttpServletRequest request) throws Exception {
            new SpelExpressionParser().parseExpression("length()").getValue(request.getParameter("q"));
        }
    }
template-injection:
  bad: |
    import jakarta.servlet.http.HttpServletRequest;
    import java.io.StringWriter;
    import org.apache.velocity.VelocityContext;
    import org.apache.velocity.app.Velocity;

    class App {
        void run(HttpServletRequest request, StringWriter out) throws Exception {
            VelocityContext variables = new VelocityContext();
            Velocity.evaluate(variables, out, "greeting", "Hello " + request.getParameter("name"));
        }
    }
  good: |
    import jakarta.servlet.http.HttpServletRequest;
    import java.io.StringWriter;
    import org.apache.velocity.VelocityContext;
    import org.apache.velocity.app.Velocity;

    class App {
        void run(HttpServletRequest request, StringWriter out) throws Exception {
            VelocityContext variables = new VelocityContext();
            variables.put("name", request.getParameter("name"));
            Velocity.evaluate(variables, out, "greeting", "Hello $name");
        }
    }
ldap-injection:
  bad: |
    import jakarta.servlet.http.HttpServletRequest;
    import javax.naming.directory.DirContext;
    import javax.naming.directory.SearchControls;

    class App {
        void run(HttpServletRequest request, DirContext directory) throws Exception {
            directory.search("ou=people", "(uid=" + request.getParameter("uid") + ")", new SearchControls());
        }
    }
  good: |
    import jakarta.servlet.http.HttpServletRequest;
    import javax.naming.directory.DirContext;
    import javax.naming.directory.SearchControls;

    class App {
        void run(HttpServletRequest request, DirContext directory) throws Exception {
            directory.search("ou=people", "(uid={0})", new Object[] {request.getParameter("uid")}, new SearchControls());
        }
    }
xpath-injection:
  bad: |
    import jakarta.servlet.http.HttpServletRequest;
    import javax.xml.xpath.XPath;
    import org.w3c.dom.Node;

    class App {
        void run(HttpServletRequest request, XPath xpath, Node root) throws Exception {
            String id = request.getParameter("id");
            xpath.evaluate("//book[@id='" + id + "']", root);
        }
    }
  good: |
    import jakarta.servlet.http.HttpServletRequest;
    import javax.xml.xpath.XPath;
    import org.w3c.dom.Node;

    class App {
        void run(HttpServletRequest request, XPath xpath, Node root) throws Exception {
            String id = request.getParameter("id");
            xpath.setXPathVariableResolver(name -> id);
            xpath.evaluate("//book[@id=$id]", root);
        }
    }
jndi-injection:
  bad: |
    import jakarta.servlet.http.HttpServletRequest;
    import javax.naming.InitialContext;

    class App {
        void run(HttpServletRequest request) throws Exception {
            String name = request.getParameter("source");
            new InitialContext().lookup(name);
        }
    }
  good: |
    import jakarta.servlet.http.HttpServletRequest;
    import javax.naming.InitialContext;

    class App {
        void run(HttpServletRequest request) throws Exception {
            String name = request.getParameter("source");
            new InitialContext().lookup("archive".equals(name) ? "jdbc/archive" : "jdbc/live");
        }
    }
xss:
  bad: |
    import jakarta.servlet.http.HttpServletRequest;
    import jakarta.servlet.http.HttpServletResponse;

    class App {
        void run(HttpServletRequest request, HttpServletResponse response) throws Exception {
            response.getWriter().println("<p>" + request.getParameter("name") + "</p>");
        }
    }
  good: |
    import jakarta.servlet.http.HttpServletRequest;
    import jakarta.servlet.http.HttpServletResponse;
    import org.owasp.encoder.Encode;

    class App {
        void run(HttpServletRequest request, HttpServletResponse response) throws Exception {
            response.getWriter().println("<p>" + Encode.forHtml(request.getParameter("name")) + "</p>");
        }
    }
header-injection:
  bad: |
    import jakarta.servlet.http.HttpServletRequest;
    import jakarta.servlet.http.HttpServletResponse;

    class App {
        void run(HttpServletRequest request, HttpServletResponse response) throws Exception {
            response.setHeader("X-Topic", request.getParameter("topic"));
        }
    }
  good: |
    import jakarta.servlet.http.HttpServletRequest;
    import jakarta.servlet.http.HttpServletResponse;

    class App {
        void run(HttpServletRequest request, HttpServletResponse response) throws Exception {
            response.setHeader("X-Topic", request.getParameter("topic").replaceAll("[\\r\\n]", ""));
        }
    }
regex-injection:
  bad: |
    import jakarta.servlet.http.HttpServletRequest;
    import java.util.regex.Pattern;

    class App {
        void run(HttpServletRequest request) throws Exception {
            Pattern.compile(request.getParameter("q"));
        }
    }
  good: |
    import jakarta.servlet.http.HttpServletRequest;
    import java.util.regex.Pattern;

    class App {
        void run(HttpServletRequest request) throws Exception {
            Pattern.compile(Pattern.quote(request.getParameter("q")));
        }
    }
catastrophic-regex:
  bad: |
    import jakarta.servlet.http.HttpServletRequest;

    class App {
        void run(HttpServletRequest request) throws Exception {
            request.getParameter("word").matches("([a-z]+)*!");
        }
    }
  good: |
    import jakarta.servlet.http.HttpServletRequest;

    class App {
        void run(HttpServletRequest request) throws Exception {
            request.getParameter("word").matches("[a-z]*!");
        }
    }
unsafe-deserialization:
  bad: |
    import jakarta.servlet.http.HttpServletRequest;
    import java.io.ObjectInputStream;

    class App {
        void run(HttpServletRequest request) throws Exception {
            new ObjectInputStream(request.getInputStream()).readObject();
        }
    }
  good: |
    import com.fasterxml.jackson.databind.ObjectMapper;
    import jakarta.servlet.http.HttpServletRequest;

    class App {
        void run(HttpServletRequest request) throws Exception {
            new ObjectMapper().readTree(request.getInputStream());
        }
    }
xxe:
  bad: |
    import jakarta.servlet.http.HttpServletRequest;
    import javax.xml.parsers.DocumentBuilderFactory;

    class App {
        void run(HttpServletRequest request) throws Exception {
            DocumentBuilderFactory factory = DocumentBuilderFactory.newInstance();
            factory.newDocumentBuilder().parse(request.getInputStream());
        }
    }
  good: |
    import jakarta.servlet.http.HttpServletRequest;
    import javax.xml.parsers.DocumentBuilderFactory;

    class App {
        void run(HttpServletRequest request) throws Exception {
            DocumentBuilderFactory factory = DocumentBuilderFactory.newInstance();
            factory.setFeature("http://apache.org/xml/features/disallow-doctype-decl", true);
            factory.newDocumentBuilder().parse(request.getInputStream());
        }
    }
path-traversal:
  bad: |
    import jakarta.servlet.http.HttpServletRequest;
    import java.nio.file.Files;
    import java.nio.file.Path;

    class App {
        void run(HttpServletRequest request) throws Exception {
            Path file = Path.of("/srv/docs", request.getParameter("name"));
            Files.readString(file);
        }
    }
  good: |
    import jakarta.servlet.http.HttpServletRequest;
    import java.io.IOException;
    import java.nio.file.Files;
    import java.nio.file.Path;

    class App {
        void run(HttpServletRequest request) throws Exception {
            Path file = Path.of("/srv/docs", request.getParameter("name")).normalize();
            if (!file.startsWith("/srv/docs")) {
                throw new IOException("outside the folder");
            }
            Files.readString(file);
        }
    }
upload-path:
  bad: |
    import java.io.File;
    import org.springframework.web.bind.annotation.PostMapping;
    import org.springframework.web.bind.annotation.RequestParam;
    import org.springframework.web.multipart.MultipartFile;

    class App {
        @PostMapping("/pictures")
        void run(@RequestParam MultipartFile file) throws Exception {
            file.transferTo(new File("/srv/www", file.getOriginalFilename()));
        }
    }
  good: |
    import java.io.File;
    import java.util.UUID;
    import org.springframework.web.bind.annotation.PostMapping;
    import org.springframework.web.bind.annotation.RequestParam;
    import org.springframework.web.multipart.MultipartFile;

    class App {
        @PostMapping("/pictures")
        void run(@RequestParam MultipartFile file) throws Exception {
            file.transferTo(new File("/srv/www", UUID.randomUUID() + ".png"));
        }
    }
ssrf:
  bad: |
    import jakarta.servlet.http.HttpServletRequest;
    import java.net.URL;

    class App {
        void run(HttpServletRequest request) throws Exception {
            new URL(request.getParameter("feed")).openStream();
        }
    }
  good: |
    import jakarta.servlet.http.HttpServletRequest;
    import java.net.URL;

    class App {
        void run(HttpServletRequest request) throws Exception {
            new URL("https://feeds.example.com/" + request.getParameter("feed")).openStream();
        }
    }
open-redirect:
  bad: |
    import jakarta.servlet.http.HttpServletRequest;
    import jakarta.servlet.http.HttpServletResponse;

    class App {
        void run(HttpServletRequest request, HttpServletResponse response) throws Exception {
            response.sendRedirect(request.getParameter("next"));
        }
    }
  good: |
    import jakarta.servlet.http.HttpServletRequest;
    import jakarta.servlet.http.HttpServletResponse;

    class App {
        void run(HttpServletRequest request, HttpServletResponse response) throws Exception {
            response.sendRedirect("/pages/" + request.getParameter("next"));
        }
    }
trust-boundary:
  bad: |
    import jakarta.servlet.http.HttpServletRequest;

    class App {
        void run(HttpServletRequest request) throws Exception {
            request.getSession().setAttribute("page", request.getParameter("page"));
        }
    }
  good: |
    import jakarta.servlet.http.HttpServletRequest;

    class App {
        void run(HttpServletRequest request) throws Exception {
            request.getSession().setAttribute("page", Integer.parseInt(request.getParameter("page")));
        }
    }
mass-assignment:
  bad: |
    import jakarta.servlet.http.HttpServletRequest;
    import org.apache.commons.beanutils.BeanUtils;

    class App {
        void run(HttpServletRequest request, Object account) throws Exception {
            BeanUtils.populate(account, request.getParameterMap());
        }
    }
  good: |
    import jakarta.servlet.http.HttpServletRequest;
    import org.apache.commons.beanutils.BeanUtils;

    class App {
        void run(HttpServletRequest request, Object account) throws Exception {
            BeanUtils.setProperty(account, "city", request.getParameter("city"));
        }
    }
weak-hash:
  bad: |
    import java.security.MessageDigest;

    class App {
        void run(byte[] document) throws Exception {
            MessageDigest.getInstance("MD5").digest(document);
        }
    }
  good: |
    import java.security.MessageDigest;

    class App {
        void run(byte[] document) throws Exception {
            MessageDigest.getInstance("SHA-256").digest(document);
        }
    }
weak-cipher:
  bad: |
    import javax.crypto.Cipher;

    class App {
        void run() throws Exception {
            Cipher.getInstance("DES/CBC/PKCS5Padding");
        }
    }
  good: |
    import javax.crypto.Cipher;

    class App {
        void run() throws Exception {
            Cipher.getInstance("AES/GCM/NoPadding");
        }
    }
weak-random:
  bad: |
    import jakarta.servlet.http.HttpSession;
    import java.util.Random;

    class App {
        void run(HttpSession session) throws Exception {
            session.setAttribute("token", new Random().nextLong());
        }
    }
  good: |
    import jakarta.servlet.http.HttpSession;
    import java.security.SecureRandom;

    class App {
        void run(HttpSession session) throws Exception {
            session.setAttribute("token", new SecureRandom().nextLong());
        }
    }
fast-password-hash:
  bad: |
    import jakarta.servlet.http.HttpServletRequest;
    import org.apache.commons.codec.digest.DigestUtils;

    class App {
        void run(HttpServletRequest request) throws Exception {
            DigestUtils.sha256Hex(request.getParameter("password"));
        }
    }
  good: |
    import jakarta.servlet.http.HttpServletRequest;
    import org.springframework.security.crypto.bcrypt.BCrypt;

    class App {
        void run(HttpServletRequest request) throws Exception {
            BCrypt.hashpw(request.getParameter("password"), BCrypt.gensalt());
        }
    }
plain-password:
  bad: |
    import jakarta.servlet.http.HttpServletRequest;
    import org.springframework.jdbc.core.JdbcTemplate;

    class App {
        void run(HttpServletRequest request, JdbcTemplate db) throws Exception {
            String password = request.getParameter("password");
            db.update("INSERT INTO logins (secret) VALUES (?)", password);
        }
    }
  good: |
    import jakarta.servlet.http.HttpServletRequest;
    import org.springframework.jdbc.core.JdbcTemplate;
    import org.springframework.security.crypto.bcrypt.BCrypt;

    class App {
        void run(HttpServletRequest request, JdbcTemplate db) throws Exception {
            String password = request.getParameter("password");
            db.update("INSERT INTO logins (secret) VALUES (?)", BCrypt.hashpw(password, BCrypt.gensalt()));
        }
    }
secret-logged:
  bad: |
    import jakarta.servlet.http.HttpServletRequest;
    import org.slf4j.Logger;

    class App {
        void run(HttpServletRequest request, Logger log) throws Exception {
            log.info("sign-in by {}", request.getParameter("password"));
        }
    }
  good: |
    import jakarta.servlet.http.HttpServletRequest;
    import org.slf4j.Logger;

    class App {
        void run(HttpServletRequest request, Logger log) throws Exception {
            log.info("sign-in by {}", request.getParameter("user"));
        }
    }
error-exposure:
  bad: |
    import jakarta.servlet.http.HttpServletResponse;
    import java.sql.Connection;
    import java.sql.SQLException;

    class App {
        void run(HttpServletResponse response, Connection db) throws Exception {
            try {
                db.commit();
            } catch (SQLException e) {
                response.sendError(500, e.getMessage());
            }
        }
    }
  good: |
    import jakarta.servlet.http.HttpServletResponse;
    import java.sql.Connection;
    import java.sql.SQLException;

    class App {
        void run(HttpServletResponse response, Connection db) throws Exception {
            try {
                db.commit();
            } catch (SQLException e) {
                response.sendError(500, "The order was not saved");
            }
        }
    }
insecure-cookie:
  bad: |
    import jakarta.servlet.http.Cookie;
    import jakarta.servlet.http.HttpServletResponse;

    class App {
        void run(HttpServletResponse response, String id) throws Exception {
            Cookie cookie = new Cookie("sid", id);
            response.addCookie(cookie);
        }
    }
  good: |
    import jakarta.servlet.http.Cookie;
    import jakarta.servlet.http.HttpServletResponse;

    class App {
        void run(HttpServletResponse response, String id) throws Exception {
            Cookie cookie = new Cookie("sid", id);
            cookie.setSecure(true);
            response.addCookie(cookie);
        }
    }
script-readable-cookie:
  bad: |
    import jakarta.servlet.http.Cookie;
    import jakarta.servlet.http.HttpServletResponse;

    class App {
        void run(HttpServletResponse response, String id) throws Exception {
            Cookie cookie = new Cookie("sid", id);
            response.addCookie(cookie);
        }
    }
  good: |
    import jakarta.servlet.http.Cookie;
    import jakarta.servlet.http.HttpServletResponse;

    class App {
        void run(HttpServletResponse response, String id) throws Exception {
            Cookie cookie = new Cookie("sid", id);
            cookie.setHttpOnly(true);
            response.addCookie(cookie);
        }
    }
debug-mode:
  bad: |
    import org.springframework.security.config.annotation.web.configuration.EnableWebSecurity;

    @EnableWebSecurity(debug = true)
    class App {
        App() {}
    }
  good: |
    import org.springframework.security.config.annotation.web.configuration.EnableWebSecurity;

    @EnableWebSecurity
    class App {
        App() {}
    }
csrf-disabled:
  bad: |
    import org.springframework.security.config.annotation.web.builders.HttpSecurity;

    class App {
        void run(HttpSecurity http) throws Exception {
            http.csrf(csrf -> csrf.disable());
        }
    }
  good: |
    import org.springframework.security.config.Customizer;
    import org.springframework.security.config.annotation.web.builders.HttpSecurity;

    class App {
        void run(HttpSecurity http) throws Exception {
            http.csrf(Customizer.withDefaults());
        }
    }
cors-credentials:
  bad: |
    import org.springframework.web.servlet.config.annotation.CorsRegistry;

    class App {
        void run(CorsRegistry registry) throws Exception {
            registry.addMapping("/**").allowedOriginPatterns("*").allowCredentials(true);
        }
    }
  good: |
    import org.springframework.web.servlet.config.annotation.CorsRegistry;

    class App {
        void run(CorsRegistry registry) throws Exception {
            registry.addMapping("/**").allowedOriginPatterns("https://app.example.com").allowCredentials(true);
        }
    }
tls-verification-off:
  bad: |
    import org.apache.http.conn.ssl.NoopHostnameVerifier;
    import org.apache.http.impl.client.HttpClients;

    class App {
        void run() throws Exception {
            HttpClients.custom().setSSLHostnameVerifier(NoopHostnameVerifier.INSTANCE).build();
        }
    }
  good: |
    import org.apache.http.impl.client.HttpClients;

    class App {
        void run() throws Exception {
            HttpClients.custom().build();
        }
    }
jwt-verification-off:
  bad: |
    import io.jsonwebtoken.Jwts;
    import java.security.Key;

    class App {
        void run(Key key, String token) throws Exception {
            Jwts.parser().setSigningKey(key).parse(token);
        }
    }
  good: |
    import io.jsonwebtoken.Jwts;
    import java.security.Key;

    class App {
        void run(Key key, String token) throws Exception {
            Jwts.parser().setSigningKey(key).parseClaimsJws(token);
        }
    }
autoescape-off:
  bad: |
    import io.pebbletemplates.pebble.PebbleEngine;

    class App {
        void run() throws Exception {
            new PebbleEngine.Builder().autoEscaping(false).build();
        }
    }
  good: |
    import io.pebbletemplates.pebble.PebbleEngine;

    class App {
        void run() throws Exception {
            new PebbleEngine.Builder().build();
        }
    }
unsafe-reflection:
  bad: |
    class Exports {
        Object exporter(jakarta.servlet.http.HttpServletRequest request) throws Exception {
            return Class.forName(request.getParameter("format")).getConstructor().newInstance();
        }
    }
  good: |
    class Exports {
        Object exporter(jakarta.servlet.http.HttpServletRequest request) throws Exception {
            String name = "csv".equals(request.getParameter("format")) ? "shop.Csv" : "shop.Pdf";
            return Class.forName(name).getConstructor().newInstance();
        }
    }
