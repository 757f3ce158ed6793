package shop.data;

public class Sql {
    public static String selectAll(String column) {
        return "SELECT " + column + " FROM items";
    }
}
