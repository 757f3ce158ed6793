import static com.google.common.base.Preconditions.checkArgument;

import jakarta.validation.Valid;
import jakarta.validation.constraints.Pattern;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.util.Assert;
import org.springframework.validation.BindingResult;
import org.springframework.web.bind.annotation.*;

@RestController
class Validation {
    private JdbcTemplate jdbc;

    enum Direction { ASC, DESC }

    record Search(@Pattern(regexp = "[a-z]+") String column, String name) {}

    @GetMapping("/parameters")
    void parameters(@RequestParam @Pattern(regexp = "\\w+") String strict, @RequestParam @Pattern(regexp = ".+") String loose) {
        jdbc.execute("SELECT * FROM books ORDER BY " + strict);
        jdbc.execute("SELECT * FROM books ORDER BY " + loose); // want: sql-injection
    }

    @PostMapping("/valid")
    void valid(@Valid @RequestBody Search search) {
        jdbc.execute("SELECT * FROM books ORDER BY " + search.column());
        jdbc.execute("SELECT * FROM books ORDER BY " + search.name()); // want: sql-injection
    }

    @PostMapping("/unchecked")
    void unchecked(@RequestBody Search search) {
        jdbc.execute("SELECT * FROM books ORDER BY " + search.column()); // want: sql-injection
    }

    @PostMapping("/errors")
    void errors(@Valid Search search, BindingResult result) {
        jdbc.execute("SELECT * FROM books ORDER BY " + search.column()); // want: sql-injection
        if (!result.hasErrors()) {
            jdbc.execute("SELECT * FROM books ORDER BY " + search.column());
        }
    }

    @GetMapping("/routes/{shelf:[a-z]{1,9}}/{rest:.+}")
    void routes(@PathVariable("shelf") String table, @PathVariable String rest, @RequestParam Optional<Direction> direction) {
        jdbc.execute("SELECT * FROM " + table + " ORDER BY title " + direction.get());
        jdbc.execute("SELECT * FROM " + rest); // want: sql-injection
    }

    @GetMapping("/assertions")
    void assertions(@RequestParam String first, @RequestParam String second, @RequestParam String third) {
        checkArgument(first.matches("\\w+"), "bad column");
        Assert.isTrue(List.of("title", "year").contains(second), "bad column");
        checkArgument(third.length() < 40);
        jdbc.execute("SELECT " + first + " FROM books ORDER BY " + second);
        jdbc.execute("SELECT * FROM books ORDER BY " + third); // want: sql-injection
    }

    @GetMapping("/collections")
    void collections(@RequestParam String order, @RequestParam String fields) {
        List<String> columns = List.of(fields.split(","));
        if (Stream.of("title", "year").noneMatch(order::equals) || !Set.of("title", "year").containsAll(columns)) {
            return;
        }
        jdbc.execute("SELECT " + String.join(",", columns) + " FROM books ORDER BY " + order);
    }
}
