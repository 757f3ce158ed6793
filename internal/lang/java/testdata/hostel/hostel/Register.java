package hostel;
import java.io.*;
import java.nio.file.*;
import java.util.*;
import javax.servlet.*;
import javax.servlet.http.*;
import javax.mail.*;
import javax.mail.internet.*;
public class Register extends HttpServlet {
    protected void processRequest(HttpServletRequest request, HttpServletResponse response) throws ServletException, IOException {
        response.setContentType("text/html;charset=UTF-8");
        try (PrintWriter out = response.getWriter()) {
            Student s = new Student();
            s.setName(request.getParameter("name"));
            s.setPassword(request.getParameter("pass1"));
            System.out.println("registering " + s.getName() + " " + s.getPassword()); // want: secret-logged
            try { new StudentDao().add(s); } catch (Exception ex) {
                out.print("Error: " + ex); // want: error-exposure
            }
            Part photo = request.getPart("photo");
            String fileName = extractFileName(photo);
            photo.write("/srv/photos" + File.separator + fileName); // want: upload-path
            int otp = new Random().nextInt(900000) + 100000; // want: weak-random
            request.getSession().setAttribute("otp", otp);
            out.println("<script>alert('Welcome " + s.getName() + "');location='index.jsp';</script>"); // want: xss
        }
    }
    private String extractFileName(Part part) {
        for (String s : part.getHeader("content-disposition").split(";")) {
            if (s.trim().startsWith("filename")) return s.substring(s.indexOf("=") + 2, s.length() - 1);
        }
        return "";
    }
    void mail(Properties props) {
        props.put("mail.smtp.ssl.trust", "*"); // want: tls-verification-off
        Session.getInstance(props, new Authenticator() {
            protected PasswordAuthentication getPasswordAuthentication() {
                return new PasswordAuthentication("hostel@gmail.com", "qwxz plmo ktre vbna"); // want: hardcoded-secret
            }
        });
    }
    protected void doPost(HttpServletRequest a, HttpServletResponse b) throws ServletException, IOException { processRequest(a, b); }
}
