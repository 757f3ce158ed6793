package shop;
import java.sql.*;
import java.util.*;
public class ItemDao {
    static Connection con;
    public static int save(Item u) throws Exception {
        con.createStatement().executeUpdate("update item set qty=" + u.getQty());
        return con.prepareStatement("insert into item values('" + u.getLabel() + "')").executeUpdate(); // want: sql-injection
    }
    static List<Item> all() throws SQLException {
        List<Item> l = new ArrayList<>();
        ResultSet r = con.prepareStatement("select * from item").executeQuery();
        while (r.next()) { Item i = new Item(); i.setLabel(r.getString("label")); i.setQty(r.getInt("qty")); l.add(i); }
        return l;
    }
}
