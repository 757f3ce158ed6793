import org.springframework.security.config.annotation.web.configurers.AbstractHttpConfigurer;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.QueryParam;
import jakarta.ws.rs.core.Response;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.List;
import org.springframework.security.config.annotation.web.builders.HttpSecurity;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;

class Handlers {
    static java.sql.Statement db;

    interface NotesApi {
        @GetMapping("/notes")
        default String notes(@RequestParam String tag) throws SQLException {
            return "not implemented";
        }
    }

    @RestController
    static class Notes implements NotesApi {
        @Override
        public String notes(String tag) throws SQLException {
            db.execute(tag); // want: sql-injection
            return "done";
        }
    }

    static class Filter {
        @QueryParam("tag") String tag;
        @QueryParam("page") int page;
    }

    @jakarta.ws.rs.Path("/tasks")
    public static class Tasks {
        @QueryParam("owner") private String owner;

        @GET
        @Produces("text/html")
        public Response list(@jakarta.ws.rs.BeanParam Filter filter, @jakarta.ws.rs.core.Context jakarta.ws.rs.core.UriInfo uri) throws SQLException {
            db.execute("SELECT " + filter.tag); // want: sql-injection
            db.execute("SELECT " + filter.page);
            db.execute("SELECT " + owner); // want: sql-injection
            db.execute(uri.getQueryParameters().getFirst("sql")); // want: sql-injection
            return Response.ok("<p>" + filter.tag + "</p>").build(); // want: xss
        }
    }

    public static class Search extends com.opensymphony.xwork2.ActionSupport {
        private String term;

        public void setTerm(String term) {
            this.term = term;
        }

        public String execute() throws SQLException {
            db.execute("SELECT " + term); // want: sql-injection
            return "success";
        }
    }

    static class Form {
        @jakarta.validation.constraints.Pattern(regexp = "[a-z]+") private String column;
        private String text;
        private boolean exact;
        private List<Form> parts;

        String getColumn() { return column; }
        String getText() { return text; }
        boolean isExact() { return exact; }
        List<Form> getParts() { return parts; }
    }

    @PostMapping("/forms")
    void forms(@jakarta.validation.Valid @RequestBody Form form, java.security.Principal user) throws SQLException {
        db.execute("SELECT " + form.getText()); // want: sql-injection
        db.execute("SELECT " + form.isExact());
        db.execute("SELECT " + user.getName());
        for (Form part : form.getParts()) {
            db.execute("SELECT " + part.getText()); // want: sql-injection
        }
    }

    static class Trusting implements javax.net.ssl.X509TrustManager {
        public void checkClientTrusted(java.security.cert.X509Certificate[] chain, String type) {}

        public void checkServerTrusted(java.security.cert.X509Certificate[] chain, String type) {} // want: tls-verification-off
    }

    void verifiers(javax.net.ssl.HttpsURLConnection connection) {
        connection.setHostnameVerifier((host, session) -> true); // want: tls-verification-off
        connection.setHostnameVerifier((host, session) -> host.equals("a.example.com"));
        connection.setHostnameVerifier(new javax.net.ssl.HostnameVerifier() {
            public boolean verify(String host, javax.net.ssl.SSLSession session) { // want: tls-verification-off
                return true;
            }
        });
    }

    void rules(HttpSecurity http) throws Exception {
        http.authorizeRequests().antMatchers("/").permitAll().and().csrf().disable(); // want: csrf-disabled
        http.csrf(AbstractHttpConfigurer::disable); // want: csrf-disabled
        http.headers().frameOptions().disable();
    }

    public static void main(String[] args) throws Exception {
        Runtime.getRuntime().exec("convert " + args[0]); // want: command-injection
        Files.readString(Path.of(args[1]));
    }
}
