package library;

import java.sql.*;
import java.util.*;

public class BookDao {
    public static List<Book> all() {
        List<Book> list = new ArrayList<Book>();
        try {
            ResultSet rs = Db.get().createStatement().executeQuery("select * from book");
            while (rs.next()) {
                Book b = new Book();
                b.setId(rs.getInt(1));
                b.setTitle(rs.getString(2));
                list.add(b);
            }
        } catch (Exception e) { System.out.println(e); }
        return list;
    }

    public static int rename(Book b) throws Exception {
        return Db.get().createStatement().executeUpdate("update book set title='" + b.getTitle() + "' where id=" + b.getId()); // want: sql-injection
    }

    public static int remove(Book b) throws Exception {
        return Db.get().createStatement().executeUpdate("delete from book where id=" + b.getId());
    }

    public static void addReader(String name, String pass) throws Exception {
        PreparedStatement ps = Db.get().prepareStatement("INSERT INTO reader(name, password) VALUES (?, ?)");
        ps.setString(1, name);
        ps.setString(2, pass); // want: plain-password
        ps.executeUpdate();
    }

    public static void setPassword(String name, String pass) throws Exception {
        PreparedStatement ps = Db.get().prepareStatement("UPDATE reader SET changed = now(), password = ? WHERE name = ?");
        ps.setString(1, pass); // want: plain-password
        ps.setString(2, name);
        ps.executeUpdate();
    }
}
