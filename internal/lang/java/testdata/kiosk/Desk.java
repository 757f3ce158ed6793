import java.io.*;
import java.net.*;
import java.sql.*;
import java.util.*;
import javax.swing.*;
public class Desk extends JFrame {
    JTextField user = new JTextField();
    JPasswordField pass = new JPasswordField();
    Connection con;
    private void loginActionPerformed(java.awt.event.ActionEvent evt) throws Exception {
        con.createStatement().executeQuery("select * from staff where u='" + user.getText() + "'"); // want: sql-injection
        String id = JOptionPane.showInputDialog("Ticket");
        con.createStatement().executeUpdate("delete from ticket where id=" + id); // want: sql-injection
    }
    static class Client implements Runnable {
        Socket s;
        Client(Socket s) { this.s = s; }
        public void run() {
            try {
                BufferedReader in = new BufferedReader(new InputStreamReader(s.getInputStream()));
                StringTokenizer t = new StringTokenizer(in.readLine());
                t.nextToken();
                FileInputStream f = new FileInputStream("www" + t.nextToken()); // want: path-traversal
                Object o = new ObjectInputStream(s.getInputStream()).readObject(); // want: unsafe-deserialization
            } catch (Exception e) { e.printStackTrace(); }
        }
    }
    static void udp() throws Exception {
        DatagramSocket d = new DatagramSocket(9000);
        byte[] buf = new byte[512];
        DatagramPacket p = new DatagramPacket(buf, buf.length);
        d.receive(p);
        Runtime.getRuntime().exec(new String(p.getData(), 0, p.getLength())); // want: command-injection
    }
    static void nio(java.nio.channels.SocketChannel ch) throws Exception {
        java.nio.ByteBuffer b = java.nio.ByteBuffer.allocate(256);
        ch.read(b);
        new FileReader(new String(b.array()).trim()); // want: path-traversal
    }
    public static void main(String[] x) throws Exception {
        Scanner sc = new Scanner(System.in);
        System.out.print("Password: ");
        String password = sc.nextLine();
        if (password.equals("letmein42")) System.out.println("ok"); // want: hardcoded-secret
        java.security.MessageDigest md = java.security.MessageDigest.getInstance("SHA-256");
        byte[] h = md.digest(password.getBytes()); // want: fast-password-hash
    }
}
