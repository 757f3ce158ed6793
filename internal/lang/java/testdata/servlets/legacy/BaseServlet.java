package legacy;

import jakarta.servlet.http.HttpServlet;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;

abstract class BaseServlet extends HttpServlet {
    @Override
    protected void service(HttpServletRequest request, HttpServletResponse response) throws IOException {
        try {
            respond(request, response, request.getParameter("action"));
        } catch (Exception e) {
            response.sendError(500);
        }
    }

    abstract void respond(HttpServletRequest request, HttpServletResponse response, String action) throws Exception;

    protected String param(HttpServletRequest request, String name) {
        String value = request.getParameter(name);
        return value == null ? "" : value.trim();
    }

    protected void page(HttpServletResponse response, String body) throws IOException {
        response.getWriter().write("<html><body>" + body + "</body></html>"); // want: xss
    }
}
