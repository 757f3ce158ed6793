package library.rest;

import jakarta.ws.rs.core.Response;
import jakarta.ws.rs.ext.*;

@Provider
public class Mapper implements ExceptionMapper<Throwable> {
    public Response toResponse(Throwable t) {
        return Response.status(500).entity(java.util.Arrays.toString(t.getStackTrace())).build(); // want: error-exposure
    }
}
