import static spark.Spark.*;
import java.io.*;
import java.util.*;
import java.sql.*;
import io.javalin.Javalin;
import io.javalin.http.*;
import static io.javalin.apibuilder.ApiBuilder.path;
public class Server {
    static Connection db;
    static org.sql2o.Sql2o sql2o;
    public static void main(String[] a) {
        get("/hi/:name", (req, res) -> "<b>" + req.params(":name") + "</b>"); // want: xss
        get("/json", (req, res) -> { res.type("application/json"); return "{\"q\":\"" + req.queryParams("q") + "\"}"; });
        get("/map", (req, res) -> {
            sql2o.open().createQuery("SELECT * FROM item WHERE name = '" + req.queryMap("name").value() + "'"); // want: sql-injection
            return "ok";
        });
        post("/in", (req, res) -> {
            res.cookie("session", UUID.randomUUID().toString()); // want: insecure-cookie, script-readable-cookie
            res.header("X-Desk", req.queryParams("desk")); // want: header-injection
            return "ok";
        });
        post("/raw", (req, res) -> {
            new File("/data/" + req.raw().getParameter("f")).delete(); // want: path-traversal
            return "ok";
        });
        exception(Exception.class, (e, req, res) -> res.body(e.toString())); // want: error-exposure
        Javalin app = Javalin.create().start(7000);
        app.post("/up", ctx -> {
            UploadedFile f = ctx.uploadedFile("f");
            io.javalin.util.FileUtil.streamToFile(f.content(), "upload/" + f.filename()); // want: path-traversal
        });
        app.get("/n", ctx -> {
            String n = ctx.queryParamAsClass("n", String.class).get();
            db.createStatement().execute("delete from t where n='" + n + "'"); // want: sql-injection
            int id = ctx.pathParamAsClass("id", Integer.class).get();
            db.createStatement().execute("delete from t where id=" + id);
            ctx.contentType("text/html").result("<p>" + ctx.queryParam("m") + "</p>"); // want: xss
        });
    }
}
