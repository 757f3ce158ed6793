import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.ObjectInputStream;
import java.sql.Connection;
import java.sql.SQLException;
import javax.xml.parsers.DocumentBuilderFactory;
import org.w3c.dom.Node;

public class Parameters {
    private Connection db;

    public void byName(String name) throws SQLException {
        db.createStatement().executeQuery("SELECT * FROM notes WHERE name = '" + name + "'"); // want: sql-injection
    }

    public void byId(long id) throws SQLException {
        db.createStatement().executeQuery("SELECT * FROM notes WHERE id = " + id);
    }

    public void run(String sql) throws SQLException {
        db.createStatement().execute(sql);
    }

    public void ping(String host) throws IOException {
        Runtime.getRuntime().exec(new String[] {"sh", "-c", "ping " + host}); // want: command-injection
    }

    public Object restore(byte[] saved) throws Exception {
        return new ObjectInputStream(new ByteArrayInputStream(saved)).readObject(); // want: unsafe-deserialization
    }

    public Node parse(String xml) throws Exception {
        return DocumentBuilderFactory.newInstance().newDocumentBuilder().parse(new ByteArrayInputStream(xml.getBytes())); // want: xxe
    }
}
