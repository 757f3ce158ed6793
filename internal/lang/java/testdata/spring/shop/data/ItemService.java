package shop.data;

import java.util.List;

public interface ItemService {
    List<Item> byName(Query query);

    void byId(Item item);
}
