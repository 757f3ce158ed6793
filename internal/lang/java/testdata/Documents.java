import java.io.File;
import java.util.logging.Level;
import java.util.logging.Logger;
import javax.servlet.http.HttpServletRequest;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.springframework.jdbc.datasource.DriverManagerDataSource;

class Documents {
    void open(HttpServletRequest request) throws Exception {
        PDDocument.load(new File("/docs/" + request.getParameter("name"))); // want: path-traversal
        PDDocument.load(request.getInputStream());
        new DriverManagerDataSource(request.getParameter("url")); // want: ssrf
        Logger log = Logger.getLogger("documents");
        log.log(Level.INFO, "opened by {0}", new Object[] {request.getParameter("user")});
        log.log(Level.INFO, "opened with {0}", new Object[] {request.getParameter("password")}); // want: secret-logged
    }
}
