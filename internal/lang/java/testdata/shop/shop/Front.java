package shop;
import java.io.*;
import java.util.*;
import jakarta.servlet.*;
import jakarta.servlet.http.*;
import org.apache.commons.fileupload.*;
import org.apache.commons.fileupload.servlet.*;
public class Front extends HttpServlet {
    protected void doGet(HttpServletRequest q, HttpServletResponse r) throws ServletException, IOException {
        q.setAttribute("msg", "Nothing for " + q.getParameter("q"));
        q.getSession().setAttribute("who", q.getParameter("who")); // want: trust-boundary
        try { q.setAttribute("all", ItemDao.all()); } catch (java.sql.SQLException e) { throw new ServletException(e); }
        RequestDispatcher rd = q.getRequestDispatcher("save.jsp");
        rd.forward(q, r);
    }
    protected void doPost(HttpServletRequest q, HttpServletResponse r) throws ServletException, IOException {
        com.google.gson.JsonObject o = com.google.gson.JsonParser.parseReader(q.getReader()).getAsJsonObject();
        r.setContentType("application/json");
        r.getWriter().write(o.toString());
        Runtime.getRuntime().exec(new String[]{"bash", "-c", "convert " + o.get("file").getAsString()}); // want: command-injection
        Cookie c = new Cookie("pwd", q.getParameter("password"));
        c.setSecure(true); c.setHttpOnly(true);
        r.addCookie(c); // want: plain-password
        r.sendRedirect(q.getContextPath() + "/list?x=" + q.getParameter("x"));
        r.sendRedirect("error.jsp?msg=" + q.getParameter("x"));
        String a = q.getParameter("password"), b = q.getParameter("cpassword");
        if (!a.equals(b)) return;
    }
}
