package shop.data;

import org.apache.ibatis.annotations.*;
import java.util.List;

public interface ItemMapper {
    String ALL = "SELECT * FROM items";

    @Select(ALL + " ORDER BY ${by}") // want: sql-injection
    List<Item> sorted(@Param("by") String column);

    @Select({ALL, "WHERE name = #{name}"})
    List<Item> bound(String name);

    List<Item> fromXml(String name); // want: sql-injection
}
