import jakarta.servlet.http.HttpServletRequest;
import jakarta.xml.bind.Unmarshaller;
import java.io.*;
import java.security.MessageDigest;
import java.util.*;
import java.util.regex.Pattern;
import javax.crypto.Cipher;
import javax.xml.parsers.SAXParserFactory;
import javax.xml.transform.sax.SAXSource;
import org.apache.commons.codec.digest.MessageDigestAlgorithms;
import org.jooq.DSLContext;
import org.jooq.impl.DSL;
import org.springframework.ldap.query.LdapQueryBuilder;
import org.springframework.web.client.RestTemplate;
import org.springframework.web.util.UriComponentsBuilder;
import org.xml.sax.InputSource;

class Hardening {
    static class OrderStream extends ObjectInputStream {
        OrderStream(InputStream in) throws IOException {
            super(in);
        }

        @Override
        protected Class<?> resolveClass(ObjectStreamClass type) throws IOException, ClassNotFoundException {
            if (!type.getName().equals("shop.Order")) {
                throw new InvalidClassException(type.getName());
            }
            return super.resolveClass(type);
        }
    }

    void objects(HttpServletRequest request) throws Exception {
        new OrderStream(request.getInputStream()).readObject();
        var in = new ObjectInputStream(request.getInputStream());
        in.setObjectInputFilter(ObjectInputFilter.Config.createFilter("maxdepth=9"));
        in.readObject(); // want: unsafe-deserialization
        var strict = new ObjectInputStream(request.getInputStream());
        strict.setObjectInputFilter(ObjectInputFilter.Config.createFilter("shop.*;!*"));
        strict.readObject();
    }

    void sources(HttpServletRequest request, Unmarshaller binder) throws Exception {
        var factory = SAXParserFactory.newInstance();
        var input = new InputSource(request.getReader());
        binder.unmarshal(new SAXSource(factory.newSAXParser().getXMLReader(), input)); // want: xxe
        factory.setFeature("http://apache.org/xml/features/disallow-doctype-decl", true);
        binder.unmarshal(new SAXSource(factory.newSAXParser().getXMLReader(), input));
    }

    void commands(HttpServletRequest request) throws IOException {
        List<String> words = new ArrayList<>(List.of("git", "log", "--"));
        words.add(request.getParameter("file"));
        new ProcessBuilder(words).start();
        Optional<String> name = Optional.of(request.getParameter("name"));
        Pattern word = Pattern.compile("\\w+");
        new ProcessBuilder("sh", "-c", "id " + name.filter(word.asMatchPredicate()).orElseThrow());
        new ProcessBuilder("sh", "-c", "id " + name.filter(word.asPredicate()).orElseThrow()); // want: command-injection
    }

    void algorithms() throws Exception {
        MessageDigest.getInstance(MessageDigestAlgorithms.MD5); // want: weak-hash
        Cipher.getInstance(String.join("/", "AES", "ECB", "NoPadding")); // want: weak-cipher
        Cipher.getInstance(String.join("/", "AES", "GCM", "NoPadding"));
        Cipher.getInstance(System.getProperty("shop.cipher", "DES")); // want: weak-cipher
    }

    void builders(HttpServletRequest request, DSLContext sql, RestTemplate client) {
        String name = request.getParameter("name");
        sql.selectFrom("books").where("title = '" + name + "'"); // want: sql-injection
        sql.selectFrom("books").where("title = ?", name).orderBy(DSL.field(DSL.name(name)));
        LdapQueryBuilder.query().filter("(uid=" + name + ")"); // want: ldap-injection
        LdapQueryBuilder.query().where("uid").is(name);
        client.delete(UriComponentsBuilder.newInstance().scheme("https").host(name).toUriString()); // want: ssrf
        client.delete(UriComponentsBuilder.newInstance().host("shop.example").queryParam("q", name).toUriString());
    }
}
