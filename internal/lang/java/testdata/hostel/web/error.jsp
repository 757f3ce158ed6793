<%@ page isErrorPage="true" %>
<pre><% exception.printStackTrace(new java.io.PrintWriter(out)); %></pre> <%-- want: error-exposure --%>
