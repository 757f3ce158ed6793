package fleet;
import java.io.*;
import java.net.*;
import java.nio.file.*;
import java.util.*;
import java.util.stream.*;
import jakarta.servlet.http.*;
import com.alibaba.fastjson.JSON;
import org.springframework.beans.factory.annotation.*;
import org.springframework.context.ApplicationEventPublisher;
import org.springframework.core.io.*;
import org.springframework.http.*;
import org.springframework.jdbc.core.*;
import org.springframework.web.bind.annotation.*;
import org.springframework.web.client.RestTemplate;
import org.springframework.web.multipart.MultipartFile;
import org.springframework.expression.spel.standard.*;
import org.springframework.expression.spel.support.*;
import org.apache.http.client.methods.*;
import lombok.extern.slf4j.Slf4j;
@RestController @Slf4j
public class Api {
    @Autowired JdbcTemplate jdbc;
    @Autowired Drivers drivers;
    @Autowired ApplicationEventPublisher events;
    @Autowired ResourceLoader loader;
    @Autowired jakarta.persistence.EntityManager em;
    @Autowired HttpServletRequest current;
    @Value("${upload.dir}") String dir;
    @PostMapping("/a") public void end(@RequestParam String plate) { events.publishEvent(new TripEnded(plate)); }
    @GetMapping("/b") public List<?> ids(@RequestParam List<Long> ids) {
        return jdbc.queryForList("select * from car where id in (" + ids.stream().map(i -> "" + i).collect(Collectors.joining(",")) + ")");
    }
    @PostMapping("/b2") public void del(@RequestBody List<Integer> ids) {
        ids.forEach(id -> jdbc.update("delete from car where id=" + id));
    }
    @PostMapping("/b3") public void del2(@RequestBody List<String> ids) {
        ids.forEach(id -> jdbc.update("delete from car where id=" + id)); // want: sql-injection
    }
    @GetMapping("/c") public Resource remote(@RequestParam String url) throws Exception {
        return new UrlResource(url); // want: ssrf
    }
    @GetMapping("/d") public Resource local(@RequestParam String name) throws Exception {
        return new UrlResource(Paths.get(dir).resolve(name).toUri()); // want: path-traversal
    }
    @PostMapping("/e") public Object parse(@RequestBody String body) {
        return JSON.parse(body); // want: unsafe-deserialization
    }
    @PostMapping("/f") public ResponseEntity<?> login(@RequestBody Map<String, String> body) {
        log.info("login {} {}", body.get("user"), body.get("password")); // want: secret-logged
        Driver d = drivers.findByName(body.get("user"));
        if (d != null && d.getPassword().equals(body.get("password"))) { // want: plain-password
            return ResponseEntity.ok(Map.of("ok", true));
        }
        return ResponseEntity.status(401).build();
    }
    @PutMapping("/g") public Driver update(@RequestBody Driver d) {
        d.setPassword(null);
        return drivers.save(d); // want: mass-assignment
    }
    @PostMapping("/h") public Map<String, Object> up(MultipartFile file) {
        Map<String, Object> res = new HashMap<>();
        try {
            Files.write(Paths.get(dir + file.getOriginalFilename()), file.getBytes()); // want: path-traversal
            Files.write(Paths.get(dir, UUID.randomUUID() + ".png"), file.getBytes());
        } catch (IOException e) { res.put("error", e.toString()); }
        return res; // want: error-exposure
    }
    @GetMapping("/i") public int calc(String rule) {
        SpelExpressionParser p = new SpelExpressionParser();
        return p.parseExpression(rule).getValue(new StandardEvaluationContext(), Integer.class); // want: expression-injection
    }
    @GetMapping("/j") public void hook(@RequestParam String host, @RequestParam String id) throws Exception {
        new RestTemplate().getForObject("http://" + host + "/status", String.class); // want: ssrf
        new RestTemplate().getForObject("https://maps.example.com/v1/{id}", String.class, id);
        HttpUriRequest r = RequestBuilder.get(host).build(); // want: ssrf
        InetAddress.getByName(host).isReachable(100);
    }
    @GetMapping("/k") public void report(@RequestParam String name) throws Exception {
        List<String> cmd = new ArrayList<>();
        cmd.add("/bin/sh"); cmd.add("-c"); cmd.add("wkhtmltopdf " + name);
        new ProcessBuilder(cmd).start(); // want: command-injection
        String[] win = System.getProperty("os.name").contains("Win") ? new String[]{"cmd.exe", "/c", "dir " + name} : new String[]{"sh", "-c", "ls " + name};
        Runtime.getRuntime().exec(win); // want: command-injection
        new ProcessBuilder("ls", "--", name).start();
    }
    @GetMapping("/l") public List<?> search(@RequestParam Map<String, String> q) {
        StringBuilder jpql = new StringBuilder("from Driver d where 1=1");
        q.forEach((k, v) -> jpql.append(" and d.").append(k).append(" = :").append(k));
        return em.createQuery(jpql.toString()).getResultList(); // want: sql-injection
    }
    @GetMapping("/m") public void go(HttpServletResponse res) throws IOException {
        String to = current.getParameter("to");
        if (to.startsWith("/")) res.sendRedirect(to); // want: open-redirect
    }
    @GetMapping("/n") public ResponseEntity<Void> cors(@RequestHeader("Origin") String origin) {
        HttpHeaders h = new HttpHeaders();
        h.add("Access-Control-Allow-Origin", origin);
        h.add("Access-Control-Allow-Credentials", "true"); // want: cors-credentials
        return new ResponseEntity<>(h, HttpStatus.OK);
    }
    @GetMapping("/o") public ResponseEntity<Void> lang(@RequestParam String lang) {
        HttpHeaders h = new HttpHeaders();
        return new ResponseEntity<>(h, HttpStatus.OK);
    }
    @GetMapping("/p") public StringBuilder card(@RequestParam String who) {
        return new StringBuilder("x");
    }
    @GetMapping("/q") public void copy(@RequestParam String who, HttpServletResponse res) throws IOException {
        res.setContentType("text/html");
        org.apache.commons.io.IOUtils.write("<h1>" + who + "</h1>", res.getOutputStream(), "UTF-8"); // want: xss
    }
    @PostMapping("/r") public void unzip(@RequestParam MultipartFile f) throws IOException {
        try (java.util.zip.ZipInputStream z = new java.util.zip.ZipInputStream(f.getInputStream())) {
            for (var e = z.getNextEntry(); e != null; e = z.getNextEntry())
                Files.copy(z, Path.of(dir, e.getName())); // want: path-traversal
        }
    }
    @GetMapping("/s") public boolean mail(@RequestParam String email) {
        return email.matches("^([a-zA-Z0-9]+\\.?)+@corp\\.com$"); // want: catastrophic-regex
    }
    @GetMapping("/t") public Object invoke(@RequestParam String action) throws Exception {
        return Api.class.getMethod(action).invoke(this); // want: unsafe-reflection
    }
    @PostMapping("/u") public Object jaxb(@RequestBody String xml) throws Exception {
        return org.dom4j.DocumentHelper.parseText(xml).getRootElement().elements().size();
    }
    @GetMapping("/v") public List<Driver> rows(@RequestParam String city) {
        return jdbc.query(con -> con.prepareStatement(String.format("SELECT * FROM driver WHERE city='%s'", city)), new BeanPropertyRowMapper<>(Driver.class)); // want: sql-injection
    }
    @GetMapping(value = "/w", produces = "text/html") public String list() {
        StringBuilder b = new StringBuilder("<ul>");
        jdbc.query("select bio from driver", rs -> { b.append("<li>" + rs.getString("bio") + "</li>"); });
        return b.toString(); // want: xss
    }
}
