package claims;
import javax.ws.rs.container.*;
@javax.ws.rs.ext.Provider
public class Cors implements ContainerResponseFilter {
    public void filter(ContainerRequestContext req, ContainerResponseContext res) {
        res.getHeaders().add("Access-Control-Allow-Origin", req.getHeaderString("Origin"));
        res.getHeaders().add("Access-Control-Allow-Credentials", "true"); // want: cors-credentials
    }
}
