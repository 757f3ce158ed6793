package clinic.web;

import clinic.model.*;
import jakarta.persistence.*;
import java.util.*;
import java.util.stream.*;
import org.springframework.data.domain.*;
import org.springframework.jdbc.core.*;
import org.springframework.jdbc.core.namedparam.*;
import org.springframework.web.bind.annotation.*;

@RestController
public class SearchController {
    private static final Map<String, String> COLUMNS = Map.of("name", "u.username", "mail", "u.email");
    private static final Set<String> SORTS = Stream.of("id", "title").collect(Collectors.toSet());
    enum Kind { NOTES, USERS }

    @PersistenceContext private EntityManager em;
    private JdbcTemplate jdbc;
    private NamedParameterJdbcTemplate named;

    @GetMapping("/a")
    public List<?> filters(@RequestParam Map<String, String> filters) {
        String where = filters.entrySet().stream().map(e -> e.getKey() + " = '" + e.getValue() + "'").collect(Collectors.joining(" AND "));
        return jdbc.queryForList("SELECT * FROM note WHERE " + where); // want: sql-injection
    }

    @GetMapping("/b")
    public List<?> placeholders(@RequestParam List<String> titles) {
        String marks = titles.stream().map(t -> "?").collect(Collectors.joining(","));
        String again = String.join(",", Collections.nCopies(titles.size(), "?"));
        return jdbc.queryForList("SELECT * FROM note WHERE title IN (" + marks + ") OR body IN (" + again + ")", titles.toArray());
    }

    @GetMapping("/c")
    public List<?> sorted(@RequestParam String sort, @RequestParam String dir, @RequestParam Kind kind) {
        String column = COLUMNS.getOrDefault(sort, "u.id");
        String order = "desc".equalsIgnoreCase(dir) ? "DESC" : "ASC";
        jdbc.queryForList("select * from " + kind.name().toLowerCase() + " order by " + (SORTS.contains(sort) ? sort : "id"));
        return em.createQuery("select u from User u order by " + column + " " + order, User.class).getResultList();
    }

    @GetMapping("/d")
    public List<?> paged(Pageable pageable) {
        StringBuilder sql = new StringBuilder("select * from note order by ");
        for (Sort.Order order : pageable.getSort()) {
            sql.append(order.getProperty()).append(' ').append(order.getDirection());
        }
        return em.createNativeQuery(sql.toString()).getResultList(); // want: sql-injection
    }

    @GetMapping("/e")
    public List<?> window(Pageable pageable) {
        return jdbc.queryForList("select * from note limit " + pageable.getPageSize() + " offset " + pageable.getOffset());
    }

    @PostMapping("/f")
    public List<?> keyed(@RequestBody List<Note> notes) {
        Map<Long, String> titles = notes.stream().collect(Collectors.toMap(Note::getId, Note::getTitle));
        jdbc.update("delete from note where title = '" + titles.get(1L) + "'"); // want: sql-injection
        Map<String, Integer> sizes = notes.stream().collect(Collectors.toMap(n -> n.getTitle(), n -> n.getBody().length()));
        return jdbc.queryForList("select * from note where size = " + sizes.get("a"));
    }

    @GetMapping("/g")
    public List<?> creator(@RequestParam Optional<String> q) {
        String term = q.map(String::trim).filter(s -> !s.isEmpty()).orElse("%");
        named.queryForList("select * from note where title like :t", new MapSqlParameterSource("t", "%" + term + "%"));
        return jdbc.query(con -> con.prepareStatement("select * from note where title like '%s'".formatted(term)), (rs, i) -> rs.getString(1)); // want: sql-injection
    }

    @GetMapping("/h")
    public List<?> ids(@RequestParam String ids) {
        String list = Arrays.stream(ids.split(",")).map(Long::parseLong).map(String::valueOf).collect(Collectors.joining(","));
        long sum = Arrays.stream(ids.split(",")).mapToLong(Long::parseLong).sum();
        return jdbc.queryForList("select * from note where id in (" + list + ") or id = " + sum);
    }

    @GetMapping("/i")
    public List<?> joined(@RequestParam String[] tags) {
        String list = org.apache.commons.lang3.StringUtils.join(tags, "','");
        return jdbc.queryForList("select * from note where tag in ('" + list + "')"); // want: sql-injection
    }

    @GetMapping("/j")
    public List<?> mine(java.security.Principal principal, @RequestParam(defaultValue = "10") int limit) {
        return jdbc.queryForList("select * from note limit " + limit);
    }

    @GetMapping("/k")
    public List<?> reduce(@RequestParam List<String> words) {
        String where = words.stream().reduce("1=1", (all, w) -> all + " and body like '%" + w + "%'");
        return jdbc.queryForList("select * from note where " + where); // want: sql-injection
    }
}
