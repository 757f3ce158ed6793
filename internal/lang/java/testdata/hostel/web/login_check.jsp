<%@ page import="java.sql.*" %>
<%@ include file="db.jspf" %>
<%
    String uname = request.getParameter("uname");
    String pass = request.getParameter("password");
    try {
        Statement st = con.createStatement();
        ResultSet rs = st.executeQuery("select * from student where uname='" + uname + "' and pass='" + pass + "'"); // want: sql-injection
        if (rs.next()) {
            response.sendRedirect(request.getParameter("next")); // want: open-redirect
        } else {
            out.println(Encode.forHtml(uname));
            out.println("No such user " + uname); // want: xss
        }
    } catch (Exception e) {
        out.println(e); // want: error-exposure
    }
%>
