package shop.data;

import java.util.List;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.stereotype.Service;

@Service
class JdbcItemService implements ItemService {
    @org.springframework.beans.factory.annotation.Autowired
    private JdbcTemplate db;

    @Override
    public List<Item> byName(Query query) {
        db.execute("ANALYZE " + query.getTable());
        return db.queryForList("SELECT * FROM items WHERE name = '" + query.getText() + "'", Item.class); // want: sql-injection
    }

    @Override
    public void byId(Item item) {
        db.execute("SELECT * FROM items WHERE id = " + item.getId() + " ORDER BY id " + item.getDirection());
    }
}
