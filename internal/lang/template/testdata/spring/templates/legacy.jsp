<%@ taglib prefix="c" uri="jakarta.tags.core" %><%@ page import="org.owasp.encoder.Encode" %>
<c:out value="${who}"/> ${fn:escapeXml(who)} ${empty who} <%-- ${who} --%>
${who} <%-- want: xss --%>
<c:out value="${who}" escapeXml="false"/> <%-- want: xss --%>
<input value="${param.page}"> <%-- want: xss --%>
<input value="<c:out value="${param.page}"/>">
<%= request.getParameter("sort") %> <%-- want: xss --%>
<% String id = (String) request.getParameter("id");
   int size = Integer.parseInt(request.getParameter("size"));
   out.println("<b>" + id + "</b>"); // want: xss
   statement.executeQuery("select * from item where id = '" + id + "'"); // want: sql-injection
%>
<%= size %> <%= Encode.forHtml(id) %> <%= request.getContextPath() %>
<c:forEach var="tag" items="${paramValues.tag}">${tag}</c:forEach> <%-- want: xss --%>
