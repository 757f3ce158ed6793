<%@ page import="java.sql.*,library.*" %>
<%
String user = request.getParameter("user");
Connection con = Db.get();
Statement st = con.createStatement();
ResultSet rs = st.executeQuery("select * from reader where name='" + user + "'"); // want: sql-injection
if (rs.next()) {
%>
<i><%= rs.getInt("id") %></i>
<% } %>
