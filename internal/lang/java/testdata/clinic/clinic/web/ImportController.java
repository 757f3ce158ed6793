package clinic.web;

import java.io.*;
import java.util.*;
import java.util.regex.Pattern;
import javax.xml.XMLConstants;
import javax.xml.parsers.*;
import org.springframework.expression.spel.standard.SpelExpressionParser;
import org.springframework.web.bind.annotation.*;
import org.xml.sax.InputSource;

@RestController
public class ImportController {
    private static final Pattern EMAIL = Pattern.compile("^([a-zA-Z0-9]+)*@example\\.com$");
    private final DocumentBuilderFactory shared = DocumentBuilderFactory.newInstance();
    private DocumentBuilderFactory later;
    private boolean strict;
    private org.springframework.mail.javamail.JavaMailSender mail;
    private org.springframework.data.mongodb.core.MongoTemplate mongo;

    @jakarta.annotation.PostConstruct
    void init() {
        later = DocumentBuilderFactory.newInstance();
    }

    @PostMapping("/x1")
    public void fromField(@RequestBody String xml) throws Exception {
        shared.newDocumentBuilder().parse(new InputSource(new StringReader(xml))); // want: xxe
        later.newDocumentBuilder().parse(new ByteArrayInputStream(xml.getBytes())); // want: xxe
    }

    @PostMapping("/x2")
    public void conditional(@RequestBody String xml, @RequestParam boolean safe) throws Exception {
        DocumentBuilderFactory factory = DocumentBuilderFactory.newInstance();
        if (safe) factory.setFeature("http://apache.org/xml/features/disallow-doctype-decl", true);
        factory.newDocumentBuilder().parse(new InputSource(new StringReader(xml))); // want: xxe
    }

    @PostMapping("/x3")
    public void tried(@RequestBody String xml) throws Exception {
        DocumentBuilderFactory factory = DocumentBuilderFactory.newInstance();
        try {
            factory.setFeature("http://apache.org/xml/features/disallow-doctype-decl", true);
        } catch (ParserConfigurationException e) {
            e.printStackTrace();
        }
        factory.newDocumentBuilder().parse(new InputSource(new StringReader(xml)));
    }

    @PostMapping("/x4")
    public void reopened(@RequestBody String xml) throws Exception {
        org.dom4j.DocumentHelper.parseText(xml);
        DocumentBuilderFactory factory = DocumentBuilderFactory.newInstance();
        factory.setExpandEntityReferences(false);
        factory.setFeature("http://apache.org/xml/features/disallow-doctype-decl", false);
        factory.newDocumentBuilder().parse(new InputSource(new StringReader(xml))); // want: xxe
    }

    @PostMapping("/restore")
    public Object restore(@CookieValue("prefs") String prefs) throws Exception {
        try (var in = new ObjectInputStream(new ByteArrayInputStream(Base64.getDecoder().decode(prefs)))) {
            return in.readObject(); // want: unsafe-deserialization
        }
    }

    @PostMapping("/json")
    public Object fast(@RequestBody String body) {
        com.alibaba.fastjson.parser.ParserConfig.getGlobalInstance().setAutoTypeSupport(true); // want: unsafe-deserialization
        return com.alibaba.fastjson.JSON.parse(body);
    }

    @GetMapping("/calc")
    public Object calc(@RequestParam String e) {
        org.apache.commons.text.StringSubstitutor.createInterpolator().replace(e); // want: expression-injection
        new org.apache.commons.jexl3.JexlBuilder().create().createExpression(e); // want: expression-injection
        org.graalvm.polyglot.Context.create().eval("js", e); // want: code-injection
        org.mozilla.javascript.Context.enter().evaluateString(null, e, "x", 1, null); // want: code-injection
        return new SpelExpressionParser().parseExpression(e).getValue(); // want: expression-injection
    }

    @GetMapping("/check")
    public boolean check(@RequestParam String email, @RequestParam String pattern) {
        "abc".split(pattern); // want: regex-injection
        return EMAIL.matcher(email).matches(); // want: catastrophic-regex
    }

    @GetMapping("/mongo")
    public Object mongo(@RequestParam String name) {
        mongo.find(new org.springframework.data.mongodb.core.query.Query(org.springframework.data.mongodb.core.query.Criteria.where("name").regex(name)), Object.class); // want: regex-injection
        return mongo.find(new org.springframework.data.mongodb.core.query.BasicQuery("{name: '" + name + "'}"), Object.class); // want: nosql-injection
    }
}
