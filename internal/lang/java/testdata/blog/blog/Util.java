package blog;
import java.io.*;
import java.net.*;
import java.security.*;
import java.util.*;
public final class Util {
    public static String sha(String s) {
        try {
            MessageDigest d = MessageDigest.getInstance("SHA-256");
            return new java.math.BigInteger(1, d.digest(s.getBytes("UTF-8"))).toString(16); // want: fast-password-hash
        } catch (Exception e) { throw new RuntimeException(e); }
    }
    public static String esc(String s) {
        StringBuilder b = new StringBuilder();
        for (char c : s.toCharArray()) {
            switch (c) {
                case '<': b.append("&lt;"); break;
                case '>': b.append("&gt;"); break;
                case '"': b.append("&quot;"); break;
                case '\'': b.append("&#39;"); break;
                case '&': b.append("&amp;"); break;
                default: b.append(c);
            }
        }
        return b.toString();
    }
    public static String strip(String s) { return s.replaceAll("(?i)<script.*?>.*?</script>", ""); }
    public static boolean internal(String url) throws Exception {
        InetAddress a = InetAddress.getByName(new URL(url).getHost());
        return a.isLoopbackAddress() || a.isSiteLocalAddress() || a.isLinkLocalAddress();
    }
    public static String code() {
        return String.format("%06d", new Random().nextInt(999999));
    }
}
