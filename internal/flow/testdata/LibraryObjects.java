import jakarta.servlet.http.HttpServletRequest;
import java.io.FileInputStream;
import java.security.MessageDigest;
import javax.xml.parsers.DocumentBuilderFactory;

class LibraryObjects {
    void getterCalledTwice(HttpServletRequest request) throws Exception {
        if (request.getPathInfo().contains("..")) {
            return;
        }
        new FileInputStream("/srv/files/" + request.getPathInfo());
        new FileInputStream("/srv/files/" + request.getQueryString()); // want: path-traversal
    }

    void hardenedByHelper(HttpServletRequest request) throws Exception {
        var factory = DocumentBuilderFactory.newInstance();
        factory.newDocumentBuilder().parse(request.getInputStream()); // want: xxe
        harden(factory);
        factory.newDocumentBuilder().parse(request.getInputStream());
    }

    record Hasher(String algorithm) {
        byte[] sum(byte[] data) throws Exception {
            return MessageDigest.getInstance(algorithm).digest(data); // want: weak-hash
        }
    }

    byte[] settingGivenToConstructor(byte[] data) throws Exception {
        return new Hasher("MD5").sum(data);
    }

    private static void harden(DocumentBuilderFactory factory) throws Exception {
        factory.setFeature("http://apache.org/xml/features/disallow-doctype-decl", true);
    }
}
