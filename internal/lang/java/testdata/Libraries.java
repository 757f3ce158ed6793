import java.text.MessageFormat;
import java.util.Arrays;
import java.util.stream.Collectors;
import org.hibernate.SessionFactory;
import org.springframework.beans.factory.annotation.Autowired;
import org.springframework.jdbc.core.namedparam.NamedParameterJdbcTemplate;
import org.springframework.web.reactive.function.client.WebClient;
import com.fasterxml.jackson.databind.ObjectMapper;
import jakarta.persistence.EntityManager;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.ByteArrayInputStream;
import java.io.File;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringReader;
import java.net.URI;
import java.net.URL;
import java.net.http.HttpRequest;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import javax.script.ScriptEngineManager;
import javax.xml.parsers.DocumentBuilderFactory;
import javax.xml.parsers.SAXParserFactory;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;
import org.springframework.web.client.RestTemplate;
import org.springframework.web.multipart.MultipartFile;
import org.springframework.web.util.HtmlUtils;
import org.xml.sax.helpers.DefaultHandler;

@RestController
class Libraries {
    @Autowired private EntityManager entities;
    @Autowired private SessionFactory sessions;
    @Autowired private NamedParameterJdbcTemplate named;
    @Autowired private HttpServletRequest current;
    @Autowired private com.thoughtworks.xstream.XStream configured;
    @Autowired private WebClient.Builder clients;

    @GetMapping("/queries")
    void queries(@RequestParam Map<String, String> all, @RequestParam Optional<String> sort, @RequestParam String[] tags) {
        entities.createQuery("from Note order by " + sort.orElse("id")); // want: sql-injection
        entities.createQuery("from Note where tag = :tag").setParameter("tag", all.get("tag"));
        sessions.getCurrentSession().createQuery("from Note where tag = '" + all.get("tag") + "'"); // want: sql-injection
        named.queryForList("select * from notes where tag in ('" + String.join("','", tags) + "')", Map.of()); // want: sql-injection
        named.queryForList("select * from notes where tag = :tag", Map.of("tag", tags[0]));
        entities.createNativeQuery(MessageFormat.format("select * from {0}", current.getParameter("table"))); // want: sql-injection
        List<String> clauses = new ArrayList<>();
        all.forEach((key, value) -> clauses.add("tag = '" + value + "'"));
        entities.createNativeQuery("select * from notes where " + String.join(" and ", clauses)); // want: sql-injection
        String marks = Arrays.stream(tags).map(tag -> "?").collect(Collectors.joining(","));
        entities.createNativeQuery("select * from notes where tag in (" + marks + ")");
        entities.createNativeQuery("select * from notes limit " + tags.length + " offset " + all.size());
    }

    @GetMapping("/programs")
    void programs(@RequestParam String host) throws IOException {
        Runtime.getRuntime().exec("ping -c 1 " + host); // want: command-injection
        Runtime.getRuntime().exec(new String[] {"ping", "-c", "1", host});
        Runtime.getRuntime().exec(new String[] {"bash", "-c", "ping " + host}); // want: command-injection
        ProcessBuilder builder = new ProcessBuilder();
        builder.directory(new File("/tmp")).command("cmd.exe", "/c", "ping " + host); // want: command-injection
        new ProcessBuilder(host.split(" ")); // want: command-injection
    }

    @GetMapping("/calls")
    void calls(@RequestParam String url, @RequestParam String id) throws Exception {
        new RestTemplate().getForObject(url, String.class); // want: ssrf
        new RestTemplate().getForObject("https://api.example.com/items/{id}", String.class, id);
        clients.build().get().uri(url).retrieve(); // want: ssrf
        HttpRequest.newBuilder().header("Accept", "text/html").uri(new URI(url)).build(); // want: ssrf
        new okhttp3.Request.Builder().url(url).build(); // want: ssrf
        new URL("http://" + id + "/status").openConnection(); // want: ssrf
        new URL("https://api.example.com/items?id=" + id).openConnection();
        URL parsed = new URL(url);
        if (Set.of("a.example.com", "b.example.com").contains(parsed.getHost())) {
            parsed.openStream();
        }
    }

    @PostMapping("/files")
    void files(@RequestParam String name, MultipartFile upload) throws IOException {
        Path folder = java.nio.file.Paths.get("uploads");
        Files.copy(upload.getInputStream(), folder.resolve(upload.getOriginalFilename())); // want: path-traversal
        Files.copy(upload.getInputStream(), folder.resolve(UUID.randomUUID().toString()));
        Files.write(folder.resolve("fixed.txt"), name.getBytes());
        new java.io.FileReader("uploads/" + name.replace("../", "")); // want: path-traversal
        new java.io.FileReader(new File("uploads", new File(name).getName()));
        new java.io.FileWriter("uploads/" + name); // want: path-traversal
        new PrintWriter("uploads/" + name); // want: path-traversal
        new org.springframework.core.io.UrlResource(folder.resolve(name).toUri()); // want: path-traversal
        File file = new File("uploads", name);
        if (file.getCanonicalPath().startsWith(new File("uploads").getCanonicalPath() + File.separator)) {
            file.delete();
        }
        if (!name.contains("..") && !name.contains("/")) {
            Files.delete(folder.resolve(name));
        }
    }

    @PostMapping("/documents")
    void documents(@RequestBody String body) throws Exception {
        SAXParserFactory.newInstance().newSAXParser().parse(new org.xml.sax.InputSource(new StringReader(body)), new DefaultHandler()); // want: xxe
        new org.dom4j.io.SAXReader().read(new StringReader(body)); // want: xxe
        DocumentBuilderFactory factory = DocumentBuilderFactory.newInstance();
        try {
            factory.setFeature("http://apache.org/xml/features/disallow-doctype-decl", true);
        } catch (Exception unsupported) {
            System.err.println("old parser");
        }
        factory.newDocumentBuilder().parse(new ByteArrayInputStream(body.getBytes()));
        new java.beans.XMLDecoder(new ByteArrayInputStream(body.getBytes())).readObject(); // want: unsafe-deserialization
        var open = new com.thoughtworks.xstream.XStream();
        open.fromXML(body); // want: unsafe-deserialization
        configured.fromXML(body);
        new org.yaml.snakeyaml.Yaml().load(body); // want: unsafe-deserialization
        new org.yaml.snakeyaml.Yaml(new org.yaml.snakeyaml.constructor.SafeConstructor()).load(body);
        new ScriptEngineManager().getEngineByName("js").eval(new ObjectMapper().readTree(body).get("code").asText()); // want: code-injection
    }

    @GetMapping("/pages")
    void pages(@RequestParam String name, HttpServletResponse response) throws IOException {
        PrintWriter out = response.getWriter();
        out.printf("<p>%s</p>", name); // want: xss
        out.println("<p>" + HtmlUtils.htmlEscape(name) + "</p>");
        out.println("<a href='" + HtmlUtils.htmlEscape(name) + "'>home</a>"); // want: xss
        out.append("<b>").append(name); // want: xss
        out.println(name.replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;"));
        out.println(escape(name));
        response.getOutputStream().write(name.getBytes()); // want: xss
    }

    private static String escape(String text) {
        StringBuilder escaped = new StringBuilder(text.length());
        for (char c : text.toCharArray()) {
            switch (c) {
                case '<' -> escaped.append("&lt;");
                case '>' -> escaped.append("&gt;");
                case '"' -> escaped.append("&quot;");
                default -> escaped.append(c);
            }
        }
        return escaped.toString();
    }

    @Autowired private org.springframework.data.redis.core.StringRedisTemplate cache;

    @PostMapping("/lookups")
    void lookups(@RequestParam String key) throws IOException {
        Files.delete(Path.of(cache.opsForValue().get(key)));
        Files.delete(Path.of(System.getProperty(key, "/tmp/unset")));
        Files.delete(Path.of(System.getProperty("scratch", key))); // want: path-traversal
        StringWriter copy = new StringWriter();
        org.apache.commons.io.IOUtils.copy(current.getReader(), copy);
        Files.delete(Path.of(copy.toString())); // want: path-traversal
    }

    @GetMapping("/data")
    void data(@RequestParam String name, HttpServletResponse response) throws IOException {
        response.setContentType("application/json");
        response.getWriter().write("{\"name\": \"" + name + "\"}");
    }
}
