<%@ page import="java.io.*" %>
<%
  String host = request.getParameter("host");
  if (host != null) {
    Process p = Runtime.getRuntime().exec("ping -c 1 " + host); // want: command-injection
  }
  String f = request.getParameter("log");
  BufferedReader br = new BufferedReader(new FileReader(application.getRealPath("/logs/") + f)); // want: path-traversal
  Cookie c = new Cookie("authToken", session.getId());
  response.addCookie(c); // want: insecure-cookie, script-readable-cookie
%>
