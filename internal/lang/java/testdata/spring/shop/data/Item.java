package shop.data;

import lombok.Data;

@Data
public class Item {
    private Long id;
    private String name;
    private Direction direction;
}
