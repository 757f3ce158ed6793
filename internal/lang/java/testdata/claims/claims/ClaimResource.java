package claims;
import java.io.*;
import java.util.*;
import javax.ws.rs.*;
import javax.ws.rs.core.*;
import javax.xml.parsers.*;
import javax.xml.xpath.*;
import javax.naming.directory.*;
import org.xml.sax.InputSource;
import com.mongodb.client.*;
import org.bson.Document;
import org.glassfish.jersey.media.multipart.*;
@Path("/claims")
public class ClaimResource {
    DirContext ldap; MongoCollection<Document> col; org.hibernate.SessionFactory sf;
    @POST @Path("/x") public Response xml(InputStream in) throws Exception {
        DocumentBuilderFactory f = DocumentBuilderFactory.newInstance();
        f.setNamespaceAware(true);
        org.w3c.dom.Document d = f.newDocumentBuilder().parse(in); // want: xxe
        XPathFactory.newInstance().newXPath().evaluate("//claim[@owner='" + d.getDocumentElement().getAttribute("o") + "']", d); // want: xpath-injection
        return Response.ok().build();
    }
    @GET @Path("/hello") public String hello(@QueryParam("n") String n) {
        return "<html><body>Hello " + n + "</body></html>"; // want: xss
    }
    @GET @Path("/h2") public Response hello2(@QueryParam("n") String n) {
        return Response.ok("<h1>" + n + "</h1>").header("Content-Type", "text/html").build(); // want: xss
    }
    @GET @Path("/h3") public Response h3(@QueryParam("n") String n) {
        return Response.ok().header("X-Claim", n).build(); // want: header-injection
    }
    @POST @Path("/up") public void up(@FormDataParam("f") InputStream s, @FormDataParam("f") FormDataContentDisposition d) throws Exception {
        new FileOutputStream(new File("/up/" + d.getFileName())); // want: path-traversal
    }
    @GET @Path("/m2") public void mongo2(@QueryParam("u") String u) {
        col.find(new Document("user", u));
    }
    @GET @Path("/l") public void who(@QueryParam("u") String u) throws Exception {
        ldap.search("ou=people", "(uid=" + u + ")", new SearchControls()); // want: ldap-injection
        ldap.search("ou=people", "(uid={0})", new Object[]{u}, new SearchControls());
    }
    @POST @Path("/y") public void yaml(String s) throws Exception {
        new org.yaml.snakeyaml.Yaml(new org.yaml.snakeyaml.constructor.Constructor(Map.class)).load(s); // want: unsafe-deserialization
        new javax.script.ScriptEngineManager().getEngineByName("js").eval("var total = " + s); // want: code-injection
        new groovy.lang.GroovyShell().evaluate(s); // want: code-injection
        new java.net.URLClassLoader(new java.net.URL[]{new java.net.URL(s)}); // want: code-injection
    }
    @GET @Path("/e") public Response err() {
        try { sf.openSession().createQuery("from Claim").list(); return Response.ok().build(); }
        catch (org.hibernate.HibernateException e) {
            throw new WebApplicationException(Response.serverError().entity(e.getMessage()).build()); // want: error-exposure
        }
    }
    @GET @Path("/jwt") public String sub(@HeaderParam("Authorization") String h) {
        System.out.println("auth " + h); // want: secret-logged
        String name = com.auth0.jwt.JWT.decode(h.substring(7)).getSubject(); // want: jwt-verification-off
        return "ok";
    }
}
