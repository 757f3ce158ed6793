package library;

import java.io.IOException;
import javax.servlet.*;
import javax.servlet.http.*;

public class CorsFilter implements Filter {
    public void doFilter(ServletRequest req, ServletResponse res, FilterChain chain) throws IOException, ServletException {
        HttpServletResponse response = (HttpServletResponse) res;
        response.setHeader("Access-Control-Allow-Origin", "*");
        response.setHeader("Access-Control-Allow-Credentials", "true"); // want: cors-credentials
        chain.doFilter(req, res);
    }
}
