package blog;
import java.io.*;
import java.net.*;
import java.nio.file.*;
import java.util.*;
import javax.servlet.http.*;
import org.apache.logging.log4j.*;
import org.springframework.stereotype.Controller;
import org.springframework.ui.Model;
import org.springframework.http.*;
import org.springframework.util.*;
import org.springframework.web.bind.annotation.*;
import org.springframework.web.multipart.MultipartFile;
import org.springframework.web.servlet.*;
import org.springframework.web.servlet.mvc.support.RedirectAttributes;
@Controller @lombok.RequiredArgsConstructor
public class Web {
    private static final Logger LOG = LogManager.getLogger(Web.class);
    private static final Set<String> HOSTS = Set.of("img.example.com");
    private static final Map<String, String> SORTS = Map.of("new", "created desc");
    private static final List<String> wall = new ArrayList<>();
    private final PostMapper posts; private final Accounts accounts;
    private final org.springframework.jdbc.core.JdbcTemplate jdbc;
    private final Path root = Paths.get("uploads");
    @GetMapping("/p") String list(String tag, @RequestParam(defaultValue = "id") String sort, Model m) { m.addAttribute("l", posts.page(tag, sort)); return "list"; }
    @GetMapping("/p/{id}") String one(@PathVariable long id, Model m) { m.addAttribute("post", posts.one(id)); return "post"; }
    @PostMapping("/flash") String flash(@RequestParam String n, RedirectAttributes ra) { ra.addFlashAttribute("flash", "Thanks " + n); return "redirect:/p/1"; }
    @GetMapping("/find") String find(@RequestParam String q, Model m) { m.addAttribute("q", q); return "find"; }
    @GetMapping("/ua") @ResponseBody void ua(@RequestHeader("User-Agent") String ua) {
        LOG.info("visit from {}", ua); // want: jndi-injection
    }
    @PostMapping("/join") String join(@RequestParam String email, @RequestParam String password) {
        accounts.save(Account.builder().email(email).password(Util.sha(password)).build());
        return "redirect:/";
    }
    @PostMapping("/join2") String join2(@RequestParam String email, @RequestParam String password) {
        accounts.save(Account.builder().email(email).password(Base64.getEncoder().encodeToString(password.getBytes())).build()); // want: plain-password
        return "redirect:/";
    }
    @PostMapping("/in") String in(@RequestParam String email, @RequestParam String password) {
        return accounts.findByEmailAndPassword(email, password) == null ? "login" : "home";
    }
    @PostMapping("/forgot") String forgot(@RequestParam String email, HttpServletRequest req) {
        Account a = accounts.findByEmail(email).orElseThrow();
        String resetToken = Long.toString(new Random().nextLong(), 36); // want: weak-random
        a.setResetToken(resetToken);
        return "redirect:" + req.getHeader("Referer"); // want: open-redirect
    }
    @PostMapping("/wall") @ResponseBody void post(@RequestParam String t) { wall.add(t); }
    @GetMapping("/wall") @ResponseBody String wall() { return "<ul>" + String.join("<li>", wall) + "</ul>"; } // want: xss
    @GetMapping("/e1") @ResponseBody String e1(String t) { return "<p>" + Util.esc(t) + "</p>"; }
    @GetMapping("/e2") @ResponseBody String e2(String t) { return "<p>" + Util.strip(t) + "</p>"; } // want: xss
    @GetMapping("/i1") @ResponseBody byte[] i1(String u) throws Exception {
        URL url = new URL(u);
        if (!HOSTS.contains(url.getHost().toLowerCase())) throw new IllegalArgumentException();
        return url.openStream().readAllBytes();
    }
    @GetMapping("/i2") @ResponseBody byte[] i2(String u) throws Exception {
        if (u.contains("localhost") || !u.startsWith("http")) throw new IllegalArgumentException();
        return new URL(u).openStream().readAllBytes(); // want: ssrf
    }
    @GetMapping("/i3") @ResponseBody byte[] i3(String u) throws Exception {
        if (Util.internal(u)) throw new IllegalArgumentException();
        return new URL(u).openStream().readAllBytes();
    }
    @GetMapping("/f1") @ResponseBody byte[] f1(String n) throws Exception {
        Path p = root.resolve(n).normalize();
        if (!p.startsWith(root)) throw new SecurityException();
        return Files.readAllBytes(p);
    }
    @GetMapping("/f2") @ResponseBody byte[] f2(String n) throws Exception {
        return Files.readAllBytes(Paths.get("uploads/" + n.replace("../", ""))); // want: path-traversal
    }
    @PostMapping("/f3") @ResponseBody void f3(MultipartFile f) throws Exception {
        String n = StringUtils.cleanPath(Objects.requireNonNull(f.getOriginalFilename()));
        if (n.contains("..")) throw new IOException("bad");
        Files.copy(f.getInputStream(), root.resolve(UUID.randomUUID() + "_" + n));
    }
    @PostMapping("/f4") @ResponseBody void f4(MultipartFile f) throws Exception {
        f.transferTo(new File("/var/www/static", f.getOriginalFilename())); // want: upload-path
        new net.lingala.zip4j.ZipFile("/tmp/a.zip").extractAll("/tmp/" + f.getOriginalFilename()); // want: path-traversal
    }
    @GetMapping("/s1") @ResponseBody Object s1(String by, String dir) {
        return jdbc.queryForList("select * from post order by " + SORTS.getOrDefault(by, "id") + ("desc".equalsIgnoreCase(dir) ? " desc" : ""));
    }
    @GetMapping("/s2") @ResponseBody Object s2(String t) {
        return jdbc.queryForList("select * from post where t='" + t.replace("'", "''") + "'");
    }
    @GetMapping("/s3") @ResponseBody Object s3(@RequestParam List<String> tags) {
        return jdbc.queryForList("select * from post where t in (" + String.join(",", Collections.nCopies(tags.size(), "?")) + ")", tags.toArray());
    }
    @GetMapping("/s4") @ResponseBody Object s4(HttpSession s) {
        Account a = accounts.findById(1L).get();
        return jdbc.queryForList("select * from post where by='" + s.getId() + "'");
    }
    @PostMapping("/s5") @ResponseBody void s5(HttpSession s, String nick) { s.setAttribute("nick", nick); } // want: trust-boundary
    @GetMapping("/err") ModelAndView err() {
        try { jdbc.execute("select 1"); } catch (Exception e) {
            throw new org.springframework.web.server.ResponseStatusException(HttpStatus.BAD_GATEWAY, "failed: " + e); // want: error-exposure
        }
        return null;
    }
    @GetMapping("/dl") ResponseEntity<byte[]> dl(String name, HttpServletResponse r) {
        r.setHeader("Content-Disposition", "attachment; filename=" + name); // want: header-injection
        return null;
    }
    @PostMapping("/j1") @ResponseBody Object j1(@CookieValue("cart") String cart) throws Exception {
        try (ObjectInputStream in = new ObjectInputStream(new ByteArrayInputStream(Base64.getDecoder().decode(cart)))) {
            return in.readObject(); // want: unsafe-deserialization
        }
    }
    @PostMapping("/j2") @ResponseBody Object j2(@RequestBody String b) throws Exception {
        com.fasterxml.jackson.databind.ObjectMapper m = com.fasterxml.jackson.databind.json.JsonMapper.builder().activateDefaultTyping(com.fasterxml.jackson.databind.jsontype.impl.LaissezFaireSubTypeValidator.instance).build();
        return m.readValue(b, Object.class); // want: unsafe-deserialization
    }
    @PostMapping("/j3") @ResponseBody Object j3(@RequestBody String b) throws Exception {
        return javax.xml.bind.JAXBContext.newInstance(Post.class).createUnmarshaller().unmarshal(javax.xml.stream.XMLInputFactory.newInstance().createXMLStreamReader(new StringReader(b))); // want: xxe
    }
    @PostMapping("/j4") @ResponseBody Object j4(@RequestBody String b) throws Exception {
        return org.apache.commons.text.StringSubstitutor.createInterpolator().replace(b).length(); // want: expression-injection
    }
    @PostMapping("/j5") @ResponseBody void j5(@RequestParam String host) throws Exception {
        org.apache.commons.exec.CommandLine c = new org.apache.commons.exec.CommandLine("sh");
        c.addArgument("-c"); c.addArgument("dig " + host, false); // want: command-injection
        new org.apache.commons.exec.DefaultExecutor().execute(c);
    }
    @PostMapping("/j6") @ResponseBody void j6(@RequestParam String host) throws Exception {
        new ProcessBuilder(("nslookup " + host).split(" ")).start(); // want: command-injection
        new ProcessBuilder("powershell.exe", "Test-Connection " + host).start(); // want: command-injection
    }
    @PostMapping("/j7") @ResponseBody void j7(@RequestParam String subject, org.springframework.mail.javamail.JavaMailSender s) throws Exception {
        javax.mail.internet.MimeMessage m = s.createMimeMessage();
        m.addHeader("X-Topic", subject); // want: header-injection
    }
    @GetMapping("/j8") @ResponseBody Object j8(@RequestHeader("X-Token") String t) throws Exception {
        return io.jsonwebtoken.Jwts.parser().parseClaimsJwt(t.substring(0, t.lastIndexOf('.') + 1)).getBody(); // want: jwt-verification-off
    }
}
