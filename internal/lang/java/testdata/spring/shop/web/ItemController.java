package shop.web;

import static shop.data.Sql.*;
import lombok.RequiredArgsConstructor;
import org.springframework.http.ResponseEntity;
import shop.data.*;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;

@RestController
@RequiredArgsConstructor
public class ItemController extends BaseController {
    private final ItemService items;
    private final ItemMapper mapper;
    private final ItemRepository repository;

    @PostMapping("/items/search")
    public List<Item> search(@RequestBody Item probe) {
        items.byId(probe);
        return items.byName(Query.builder().text(probe.getName()).table("items").build());
    }

    @GetMapping("/items/sorted")
    public List<Item> sorted(String column, @RequestParam Direction direction, @RequestParam List<Long> ids) {
        db.execute("SELECT 1 FROM items WHERE id IN (" + ids + ") ORDER BY id " + direction);
        db.execute(quoted(column)); // want: sql-injection
        db.execute(selectAll(column)); // want: sql-injection
        mapper.bound(column);
        mapper.fromXml(column);
        return mapper.sorted(column);
    }

    @GetMapping("/items/{name}/picture")
    public byte[] picture(@PathVariable String name) throws IOException {
        return Files.readAllBytes(Path.of("/pictures", repository.findByName(name).getName()));
    }

    @GetMapping("/items/greeting")
    public String greeting(@RequestParam String name) {
        return "<p>" + name + "</p>"; // want: xss
    }

    @GetMapping(value = "/items/echo", produces = "application/json")
    public String echo(@RequestParam String name) {
        return name;
    }

    @GetMapping("/items/wrapped")
    public ResponseEntity<Map<String, String>> wrapped(@RequestParam String name) {
        return ResponseEntity.ok(Map.of("name", name));
    }

    @PostMapping("/items/copy")
    public Item copy(@RequestBody Item item) {
        return item;
    }

    @GetMapping("/items/page")
    public ResponseEntity<String> page(@RequestParam String name) {
        return ResponseEntity.status(200).body("<h1>" + name + "</h1>"); // want: xss
    }
}
