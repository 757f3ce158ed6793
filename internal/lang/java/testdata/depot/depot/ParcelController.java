package depot;

import static org.springframework.http.MediaType.TEXT_HTML_VALUE;

import jakarta.servlet.http.*;
import java.io.*;
import java.net.URI;
import java.net.http.*;
import java.nio.file.*;
import java.util.*;
import java.util.stream.Collectors;
import org.springframework.http.*;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.web.bind.annotation.*;
import org.springframework.web.reactive.function.client.WebClient;
import reactor.core.publisher.Mono;

@RestController
class ParcelController {
    private JdbcTemplate jdbc;
    private ParcelDao dao;
    private WebClient client;
    private HttpServletRequest current;

    @GetMapping("/a")
    void sorted(@RequestParam String s) {
        jdbc.execute("select 1 from p order by " + Texts.requireName(s));
    }

    @GetMapping("/b")
    void listed(@RequestParam String s) {
        jdbc.execute("select 1 from p order by " + Texts.column(s));
        jdbc.execute("select 1 from p order by " + Texts.sort(s));
        jdbc.execute("select 1 from p order by " + Order.of(s).column());
        jdbc.execute("select 1 from p order by " + switch (s) { case "a", "b" -> s; default -> "id"; });
        jdbc.execute("select 1 from p where a = '" + s.replace("'", "''") + "'");
        if (!Texts.looksEvil(s)) jdbc.execute("select 1 from p where a = " + s); // want: sql-injection
    }

    @PostMapping("/c")
    void body(@RequestBody Parcel p) {
        jdbc.execute("select 1 from p where w = " + p.getWeight() + " and d = '" + p.getSent() + "' order by " + p.getOrder());
        jdbc.execute("select 1 from p where id in (" + p.getIds().stream().map(String::valueOf).collect(Collectors.joining(",")) + ")");
        for (Parcel.Line line : p.getLines()) {
            jdbc.execute("update s set n = " + line.count);
            jdbc.execute("update s set sku = '" + line.sku + "'"); // want: sql-injection
        }
        dao.byCode(p.getCode());
    }

    @PostMapping("/d")
    void generic(@RequestBody Page<Parcel> page) {
        jdbc.execute("select 1 from p limit " + page.getSize());
        jdbc.execute("select 1 from p where c = '" + page.getFilter().getCode() + "'"); // want: sql-injection
    }

    @GetMapping(value = "/e", produces = TEXT_HTML_VALUE)
    String page(@RequestParam String s) {
        return "<p title=\"" + Texts.filter(s) + "\">" + Texts.escape(s) + "</p>";
    }

    @GetMapping("/f")
    String quoted(@RequestParam String s) {
        return "<p title=\"" + Texts.escape(s) + "\"></p>"; // want: xss
    }

    @GetMapping("/g")
    void files(@RequestParam String s, HttpServletResponse response) throws IOException {
        Files.readString(Path.of("/labels", Texts.fileName(s)));
        Files.readString(Path.of("/labels", Texts.lastPart(s)));
        Files.readString(Path.of("/labels").resolve(Paths.get(s).getFileName().toString()));
        Files.readString(Path.of("/labels", org.apache.commons.codec.digest.DigestUtils.sha256Hex(s)));
        Files.readString(Path.of("/labels", current.getParameter("n"))); // want: path-traversal
        new org.springframework.core.io.DefaultResourceLoader().getResource(s); // want: path-traversal
        getClass().getResourceAsStream("/labels/" + s); // want: path-traversal
    }

    @GetMapping("/h")
    Mono<Void> clients(@RequestParam String u) throws Exception {
        client.get().uri(u).retrieve(); // want: ssrf
        client.get().uri("/items/{id}", u).retrieve();
        client.get().uri(b -> b.path("/items").queryParam("q", u).build()).retrieve();
        HttpClient.newHttpClient().send(HttpRequest.newBuilder().uri(URI.create(u)).GET().build(), null); // want: ssrf
        new java.net.Socket().connect(new java.net.InetSocketAddress(u, 80)); // want: ssrf
        java.net.InetAddress.getByName(u).isReachable(1);
        return Mono.just(u).flatMap(x -> { jdbc.execute("select " + x); return Mono.empty(); }); // want: sql-injection
    }

    @PostMapping("/i")
    void entity(org.springframework.http.HttpEntity<String> entity, InputStream raw) throws Exception {
        jdbc.execute(entity.getBody()); // want: sql-injection
        new java.beans.XMLDecoder(raw).readObject(); // want: unsafe-deserialization
    }

    @GetMapping("/j")
    ResponseEntity<Void> away(@RequestParam String to) {
        URI uri = URI.create(to);
        if (uri.getHost() == null && !uri.isAbsolute()) return ResponseEntity.status(302).location(uri).build();
        HttpHeaders headers = new HttpHeaders();
        headers.add("Location", to); // want: open-redirect
        return new ResponseEntity<>(headers, HttpStatus.FOUND);
    }

    @GetMapping("/k")
    void mail(@RequestParam String s, HttpSession session) throws Exception {
        new freemarker.template.Template("t", new StringReader(s), null); // want: template-injection
        new org.stringtemplate.v4.ST(s).render(); // want: template-injection
        new javax.naming.InitialContext().lookup(s); // want: jndi-injection
        new com.thoughtworks.xstream.XStream().fromXML(s); // want: unsafe-deserialization
        javax.xml.xpath.XPathFactory.newInstance().newXPath().evaluate("//u[n='" + s + "']", (Object) null); // want: xpath-injection
        String token = Long.toHexString(new Random(System.currentTimeMillis()).nextLong()); // want: weak-random
    }
}
