package hostel;
import java.sql.*;
import java.util.*;
public class StudentDao {
    public List<Student> byBlock(String block) throws Exception {
        List<Student> all = new ArrayList<>();
        ResultSet rs = Db.open().createStatement().executeQuery("select * from student where block='" + block + "'"); // want: sql-injection
        while (rs.next()) { Student s = new Student(); s.setCity(rs.getString(3)); all.add(s); }
        return all;
    }
    public void add(Student s) throws Exception {
        Statement st = Db.open().createStatement();
        st.executeUpdate("insert into student(name,password) values('" + s.getName() + "','" + s.getPassword() + "')"); // want: sql-injection, plain-password
    }
}
