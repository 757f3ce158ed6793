package library.rest;

import jakarta.ws.rs.*;
import jakarta.ws.rs.core.*;
import java.io.File;
import java.net.URI;
import library.Db;

@Path("/shelves")
public class ShelfResource {
    public static class Filter {
        @QueryParam("name") String name;
        @QueryParam("size") int size;
    }

    @GET @Path("/a")
    public Response find(@BeanParam Filter filter) throws Exception {
        Db.get().createStatement().execute("select * from shelf where name = '" + filter.name + "'"); // want: sql-injection
        Db.get().createStatement().execute("select * from shelf limit " + filter.size);
        Shelf.list("name = '" + filter.name + "'"); // want: sql-injection
        Shelf.list("name", filter.name);
        return Response.ok().build();
    }

    @GET @Path("/plan")
    public Response plan(@QueryParam("file") String file) {
        return Response.ok(new File("/plans/" + file)).build(); // want: path-traversal
    }

    @POST @Path("/session")
    public Response session(@FormParam("to") String to) {
        return Response.seeOther(URI.create(to)) // want: open-redirect
            .cookie(new NewCookie("session", java.util.UUID.randomUUID().toString())).build(); // want: insecure-cookie, script-readable-cookie
    }

    @DELETE @Path("/{id}")
    public Response remove(@PathParam("id") long id) {
        try {
            Db.get().createStatement().execute("delete from shelf where id = " + id);
            return Response.noContent().build();
        } catch (Exception e) {
            return Response.serverError().entity(e.getMessage()).build(); // want: error-exposure
        }
    }
}
