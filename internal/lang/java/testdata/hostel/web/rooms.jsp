<%@ page import="java.sql.*, hostel.*, java.util.List" %>
<%@ taglib prefix="c" uri="http://java.sun.com/jsp/jstl/core" %>
<%@ taglib prefix="sql" uri="http://java.sun.com/jsp/jstl/sql" %>
<%! String clean(String s) { return s.replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;"); } %>
<html><body>
<%
    Connection con = Db.open();
    int floor = Integer.parseInt(request.getParameter("floor"));
    PreparedStatement ps = con.prepareStatement("select * from room where floor=" + floor);
    ResultSet rs = ps.executeQuery();
    while (rs.next()) {
%>
<tr><td><%= rs.getInt(1) %></td>
<td><%= rs.getString("complaint") %></td> <%-- want: xss --%>
<td><%= clean(rs.getString("complaint")) %></td></tr>
<% } %>
<p>Floor <%= floor %></p>
<p><%= clean(request.getParameter("q")) %></p>
<% for (Student s : new StudentDao().byBlock(request.getParameter("block"))) { %>
<li><%= s.getCity() %></li> <%-- want: xss --%>
<% } %>
<sql:query var="r" dataSource="${ds}">select * from room where kind = '${param.kind}'</sql:query> <%-- want: sql-injection --%>
<sql:query var="r2" dataSource="${ds}">select * from room where kind = ? <sql:param value="${param.kind}"/></sql:query>
<c:import url="${param.feed}"/> <%-- want: ssrf --%>
<c:redirect url="${param.back}"/> <%-- want: open-redirect --%>
<jsp:include page="${param.tab}"/> <%-- want: file-inclusion --%>
</body></html>
