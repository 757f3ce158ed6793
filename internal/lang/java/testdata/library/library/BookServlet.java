package library;

import java.io.*;
import java.util.*;
import javax.servlet.*;
import javax.servlet.annotation.WebServlet;
import javax.servlet.http.*;
import org.json.JSONObject;

@WebServlet("/books")
public class BookServlet extends HttpServlet {
    protected void doGet(HttpServletRequest req, HttpServletResponse res) throws ServletException, IOException {
        res.setContentType("text/html");
        PrintWriter out = res.getWriter();
        for (Book b : BookDao.all()) {
            out.print("<tr><td>" + b.getId() + "</td>");
            out.print("<td>" + b.getTitle() + "</td></tr>"); // want: xss
        }
        out.println("<a href='" + req.getContextPath() + "/home'>home</a>");
        out.println("<p>" + esc(req.getParameter("q")) + "</p>");
        out.println("<p>" + req.getParameter("q").replaceAll("(?i)<script>", "") + "</p>"); // want: xss
        req.setAttribute("term", req.getParameter("q"));
        req.setAttribute("books", BookDao.all());
        getServletContext().getRequestDispatcher("/WEB-INF/books.jsp").forward(req, res);
    }

    private static String esc(String s) {
        StringBuilder b = new StringBuilder();
        for (char c : s.toCharArray()) {
            switch (c) {
                case '<': b.append("&lt;"); break;
                case '>': b.append("&gt;"); break;
                case '&': b.append("&amp;"); break;
                case '"': b.append("&quot;"); break;
                default: b.append(c);
            }
        }
        return b.toString();
    }

    protected void doPost(HttpServletRequest req, HttpServletResponse res) throws ServletException, IOException {
        try {
            Book b = new Book();
            b.setId(Integer.parseInt(req.getParameter("id")));
            b.setTitle(req.getParameter("title"));
            if ("rename".equals(req.getParameter("action"))) BookDao.rename(b); else BookDao.remove(b);
            BookDao.addReader(req.getParameter("name"), req.getParameter("pass"));
            BookDao.setPassword(req.getParameter("name"), req.getParameter("new_password"));
            res.sendRedirect(req.getContextPath() + "/books?id=" + req.getParameter("id"));
            res.sendRedirect("view.jsp?title=" + b.getTitle());
            res.sendRedirect(req.getParameter("returnUrl")); // want: open-redirect
        } catch (Exception e) {
            res.getWriter().println(e); // want: error-exposure
            e.printStackTrace(res.getWriter()); // want: error-exposure
        }
    }

    protected void doPut(HttpServletRequest req, HttpServletResponse res) throws IOException {
        String body = req.getReader().lines().collect(java.util.stream.Collectors.joining());
        JSONObject json = new JSONObject(body);
        Runtime.getRuntime().exec("lpr " + json.getString("file")); // want: command-injection
        Runtime.getRuntime().exec("lpr -#" + json.getInt("copies"));
        res.setContentType("application/json");
        res.getWriter().write(new com.google.gson.Gson().toJson(json));
        log("password " + req.getParameter("password")); // want: secret-logged
    }

    protected void doDelete(HttpServletRequest req, HttpServletResponse res) throws IOException, ServletException {
        Part part = req.getPart("cover");
        part.write(getServletContext().getRealPath("/covers") + File.separator + part.getSubmittedFileName()); // want: upload-path
        for (Cookie c : req.getCookies()) {
            if (c.getName().equals("theme")) req.getRequestDispatcher("/themes/" + c.getValue()).include(req, res); // want: path-traversal
        }
        Cookie remember = new Cookie("password", req.getParameter("password"));
        remember.setHttpOnly(true);
        remember.setSecure(true);
        res.addCookie(remember); // want: plain-password
        res.setHeader("Content-Disposition", "attachment; filename=" + req.getParameter("f")); // want: header-injection
        res.getWriter().print("<a href='http://" + req.getServerName() + "'>");
    }
}
