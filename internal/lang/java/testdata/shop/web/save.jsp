<%@page import="shop.*"%>
<jsp:useBean id="u" class="shop.Item" />
<jsp:setProperty property="*" name="u" />
<%
int i = ItemDao.save(u);
String id = request.getParameter("id");
if (id == null || !id.matches("\\d+")) { return; }
%>
<a href="edit.jsp?id=<%=id%>">edit</a>
<b><%= u.getLabel() %></b> <%-- want: xss --%>
<i><%= u.getQty() %></i>
<c:out value="<%= u.getLabel() %>"/>
<i><%= request.getAttribute("msg") %></i> <%-- want: xss --%>
<% java.util.List<Item> all = (java.util.List<Item>) request.getAttribute("all");
   for (int k = 0; k < all.size(); k++) { Item it = all.get(k); %>
<td><%= it.getLabel() %></td> <%-- want: xss --%>
<td><%= it.getQty() %></td>
<% } %>
<a href="<%= request.getContextPath() %>/x">${pageContext.request.contextPath}</a>
<p>${fn:escapeXml(param.q)}</p>
