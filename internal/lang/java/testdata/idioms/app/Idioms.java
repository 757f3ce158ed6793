package app;
import java.io.*;
import java.net.*;
import java.nio.file.*;
import java.util.*;
import java.util.stream.*;
import java.text.*;
import java.time.*;
import javax.servlet.http.*;
import org.springframework.web.bind.annotation.*;
import org.springframework.web.util.HtmlUtils;
import org.springframework.web.client.RestTemplate;
@RestController public class Idioms {
    People repo;
    org.springframework.jdbc.core.JdbcTemplate jdbc;
    javax.persistence.EntityManager em;

    @GetMapping("/0") String m0(String q, long id, HttpServletRequest r) throws Exception {
        String v = repo.findById(id).get().getBio();
        return "<p>" + v; // want: xss
    }

    @GetMapping("/1") String m1(String q, long id, HttpServletRequest r) throws Exception {
        return repo.findById(id).map(Person::getBio).orElse("none"); // want: xss
    }

    @GetMapping("/2") String m2(String q, long id, HttpServletRequest r) throws Exception {
        return repo.findAll().stream().map(p -> "<li>" + p.getBio()).collect(Collectors.joining()); // want: xss
    }

    @GetMapping("/3") String m3(String q, long id, HttpServletRequest r) throws Exception {
        StringBuilder b = new StringBuilder();
        repo.findAll().forEach(p -> b.append(p.getBio()));
        return b.toString(); // want: xss
    }

    @GetMapping("/4") String m4(String q, long id, HttpServletRequest r) throws Exception {
        StringBuilder b = new StringBuilder();
        for (Map<String,Object> row : jdbc.queryForList("select * from p")) b.append("<td>").append(row.get("bio"));
        return b.toString(); // want: xss
    }

    @GetMapping("/5") String m5(String q, long id, HttpServletRequest r) throws Exception {
        return jdbc.queryForObject("select bio from p where id=?", String.class, id); // want: xss
    }

    @GetMapping("/6") String m6(String q, long id, HttpServletRequest r) throws Exception {
        return "<p>{{n}}</p>".replace("{{n}}", q); // want: xss
    }

    @GetMapping("/7") String m7(String q, long id, HttpServletRequest r) throws Exception {
        return new String(Files.readAllBytes(Paths.get("page.html"))).replace("$NAME", q); // want: xss
    }

    @GetMapping("/8") String m8(String q, long id, HttpServletRequest r) throws Exception {
        return MessageFormat.format("<b>{0}</b>", new Object[]{q}); // want: xss
    }

    @GetMapping("/9") String m9(String q, long id, HttpServletRequest r) throws Exception {
        return q.replaceAll("<script>", "").replaceAll("</script>", ""); // want: xss
    }

    @GetMapping("/10") String m10(String q, long id, HttpServletRequest r) throws Exception {
        return "<a href='" + HtmlUtils.htmlEscape(q) + "'>x</a>"; // want: xss
    }

    @GetMapping("/11") String m11(String q, long id, HttpServletRequest r) throws Exception {
        return "<script>var a = " + HtmlUtils.htmlEscape(q) + ";</script>"; // want: xss
    }

    @GetMapping("/12") String m12(String q, long id, HttpServletRequest r) throws Exception {
        return "<p>" + URLDecoder.decode(r.getQueryString(), "UTF-8"); // want: xss
    }

    @GetMapping("/13") String m13(String q, long id, HttpServletRequest r) throws Exception {
        return "<p>" + new String(q.getBytes("ISO-8859-1"), "UTF-8"); // want: xss
    }

    @GetMapping("/14") String m14(String q, long id, HttpServletRequest r) throws Exception {
        return "<p>" + r.getReader().lines().collect(Collectors.joining("\n")); // want: xss
    }

    @GetMapping("/15") String m15(String q, long id, HttpServletRequest r) throws Exception {
        return "<p>" + new Scanner(r.getInputStream()).useDelimiter("A").next(); // want: xss
    }

    @GetMapping("/16") String m16(String q, long id, HttpServletRequest r) throws Exception {
        return Arrays.stream(r.getCookies()).filter(c -> "n".equals(c.getName())).findFirst().map(Cookie::getValue).orElse(""); // want: xss
    }

    @GetMapping("/17") String m17(String q, long id, HttpServletRequest r) throws Exception {
        return "<p>" + Arrays.toString(r.getParameterValues("a")); // want: xss
    }

    @GetMapping("/18") String m18(String q, long id, HttpServletRequest r) throws Exception {
        StringWriter w = new StringWriter();
        org.apache.commons.io.IOUtils.copy(r.getInputStream(), w, "UTF-8");
        return w.toString(); // want: xss
    }

    @GetMapping("/19") String m19(String q, long id, HttpServletRequest r) throws Exception {
        return "<p>" + new org.json.JSONObject(q).getString("n"); // want: xss
    }

    @GetMapping("/21") String m21(String q, long id, HttpServletRequest r) throws Exception {
        return "<p>" + new com.google.gson.Gson().fromJson(q, Person.class).getBio(); // want: xss
    }

    @GetMapping("/23") String m23(String q, long id, HttpServletRequest r) throws Exception {
        return "<p>" + new RestTemplate().getForObject("https://a.example/x", String.class) + q; // want: xss
    }

    @GetMapping("/24") String m24(String q, long id, HttpServletRequest r) throws Exception {
        org.springframework.util.MultiValueMap<String,String> m = new org.springframework.util.LinkedMultiValueMap<>();
        m.add("a", q);
        return m.getFirst("a"); // want: xss
    }

    @GetMapping("/26") String m26(String q, long id, HttpServletRequest r) throws Exception {
        StringBuilder b = new StringBuilder();
        char[] buf = new char[99];
        int n;
        Reader in = r.getReader();
        while ((n = in.read(buf)) > 0) b.append(buf, 0, n);
        return b.toString(); // want: xss
    }

    @GetMapping("/27") String m27(String q, long id, HttpServletRequest r) throws Exception {
        StringBuilder b = new StringBuilder();
        int c;
        InputStream in = r.getInputStream();
        while ((c = in.read()) != -1) b.append((char) c);
        return b.toString(); // want: xss
    }

    @GetMapping("/28") String m28(String q, long id, HttpServletRequest r) throws Exception {
        StringBuilder b = new StringBuilder(q);
        return b.substring(0, b.length() - 1); // want: xss
    }

    @GetMapping("/29") String m29(String q, long id, HttpServletRequest r) throws Exception {
        return Stream.of(q.split(",")).reduce("", (a, b) -> a + "<li>" + b); // want: xss
    }

    @GetMapping("/30") String m30(String q, long id, HttpServletRequest r) throws Exception {
        return java.nio.charset.StandardCharsets.UTF_8.decode(java.nio.ByteBuffer.wrap(q.getBytes())).toString(); // want: xss
    }

    @GetMapping("/31") String m31(String q, long id, HttpServletRequest r) throws Exception {
        java.nio.ByteBuffer b = java.nio.ByteBuffer.allocate(9);
        b.put(q.getBytes());
        return new String(b.array()); // want: xss
    }

    @GetMapping("/32") String m32(String q, long id, HttpServletRequest r) throws Exception {
        Person p = new Person();
        p.setBio(q);
        return "<p>" + p; // want: xss
    }

    @GetMapping("/33") String m33(String q, long id, HttpServletRequest r) throws Exception {
        return String.format("<p>%s</p>", List.of(q)); // want: xss
    }

    @GetMapping("/34") String m34(String q, long id, HttpServletRequest r) throws Exception {
        return em.createQuery("from Person", Person.class).getResultStream().findFirst().get().getBio(); // want: xss
    }

    @GetMapping("/35") String m35(String q, long id, HttpServletRequest r) throws Exception {
        return em.createQuery(em.getCriteriaBuilder().createQuery(Person.class)).getResultList().get(0).getBio(); // want: xss
    }

    @GetMapping("/36") String m36(String q, long id, HttpServletRequest r) throws Exception {
        return repo.findAll(org.springframework.data.domain.PageRequest.of(0, 5)).getContent().get(0).getBio(); // want: xss
    }

    @GetMapping("/37") String m37(String q, long id, HttpServletRequest r) throws Exception {
        return "<p>" + q.length() + q.hashCode() + id;
    }

    @GetMapping("/38") String m38(String q, long id, HttpServletRequest r) throws Exception {
        return "<p>" + q.replaceAll("[^A-Za-z0-9 ]", "");
    }

    @GetMapping("/39") String m39(String q, long id, HttpServletRequest r) throws Exception {
        return "<p>" + q.replaceAll("<", "&lt;").replaceAll(">", "&gt;");
    }

    @GetMapping("/40") String m40(String q, long id, HttpServletRequest r) throws Exception {
        return "<p>" + repo.findById(id).get().getAge();
    }

    @GetMapping("/41") String m41(String q, long id, HttpServletRequest r) throws Exception {
        return "<p>" + jdbc.queryForObject("select count(*) from p", Integer.class);
    }

    @GetMapping("/42") String m42(String q, long id, HttpServletRequest r) throws Exception {
        return "<p>" + jdbc.update("delete from p where n=?", q) + " rows";
    }

    @GetMapping("/43") String m43(String q, long id, HttpServletRequest r) throws Exception {
        return "<p>" + (new java.io.File("/a").exists() ? "y" : "n") + LocalDate.parse(q);
    }

    @GetMapping("/44") String m44(String q, long id, HttpServletRequest r) throws Exception {
        return switch (q) { case "a", "b" -> "<p>" + q;
        default -> "no"; };
    }

    @GetMapping("/45") String m45(String q, long id, HttpServletRequest r) throws Exception {
        if (!q.chars().allMatch(Character::isLetterOrDigit)) return "no";
        return "<p>" + q;
    }

    @GetMapping("/46") String m46(String q, long id, HttpServletRequest r) throws Exception {
        for (char c : q.toCharArray()) if (!Character.isLetterOrDigit(c)) return "no";
        return "<p>" + q;
    }

    @GetMapping("/47") String m47(String q, long id, HttpServletRequest r) throws Exception {
        return "<p>" + repo.findAll().size() + repo.findById(id).isPresent();
    }

    @GetMapping("/48") String m48(String q, long id, HttpServletRequest r) throws Exception {
        return "<p>" + org.apache.commons.codec.digest.DigestUtils.sha256Hex(q);
    }

    @GetMapping("/49") String m49(String q, long id, HttpServletRequest r) throws Exception {
        jdbc.execute("select * from p where n='".concat(q).concat("'")); // want: sql-injection
        return "";
    }

    @GetMapping("/50") String m50(String q, long id, HttpServletRequest r) throws Exception {
        List<String> w = new ArrayList<>();
        if (q != null) w.add("n='" + q + "'");
        jdbc.execute("select * from p where " + String.join(" and ", w)); // want: sql-injection
        return "";
    }

    @GetMapping("/51") String m51(String q, long id, HttpServletRequest r) throws Exception {
        jdbc.execute("select * from p where id=" + q.replace("'", "")); // want: sql-injection
        return "";
    }

    @GetMapping("/52") String m52(String q, long id, HttpServletRequest r) throws Exception {
        jdbc.execute("select * from p where n='" + HtmlUtils.htmlEscape(q).trim() + "' order by " + q); // want: sql-injection
        return "";
    }

    @GetMapping("/53") String m53(String q, long id, HttpServletRequest r) throws Exception {
        if (q.toLowerCase().contains("drop")) return "";
        jdbc.execute("select * from p where n='" + q + "'"); // want: sql-injection
        return "";
    }

    @GetMapping("/54") String m54(String q, long id, HttpServletRequest r) throws Exception {
        java.util.concurrent.Executors.newSingleThreadExecutor().submit(() -> jdbc.execute("select " + q)); // want: sql-injection
        return "";
    }

    @GetMapping("/56") String m56(String q, long id, HttpServletRequest r) throws Exception {
        jdbc.getDataSource().getConnection().createStatement().executeQuery(q); // want: sql-injection
        return "";
    }

    @GetMapping("/57") String m57(String q, long id, HttpServletRequest r) throws Exception {
        javax.sql.rowset.JdbcRowSet s = javax.sql.rowset.RowSetProvider.newFactory().createJdbcRowSet();
        s.setCommand("select * from p where n=" + q); // want: sql-injection
        return "";
    }

    @GetMapping("/58") String m58(String q, long id, HttpServletRequest r) throws Exception {
        em.unwrap(org.hibernate.Session.class).doWork(c -> c.createStatement().execute(q)); // want: sql-injection
        return "";
    }

    @GetMapping("/59") String m59(String q, long id, HttpServletRequest r) throws Exception {
        org.hibernate.Session s = new org.hibernate.cfg.Configuration().configure().buildSessionFactory().openSession();
        s.createQuery("from Person where bio='" + q + "'"); // want: sql-injection
        return "";
    }

    @GetMapping("/60") String m60(String q, long id, HttpServletRequest r) throws Exception {
        jdbc.execute("select * from p limit " + Math.min(Integer.parseInt(q), 50));
        return "";
    }

    @GetMapping("/61") String m61(String q, long id, HttpServletRequest r) throws Exception {
        if (!Arrays.asList("a", "b").contains(q)) q = "a";
        jdbc.execute("select * from p order by " + q);
        return "";
    }
}
