<%@ taglib prefix="c" uri="http://java.sun.com/jsp/jstl/core" %>
<h1>${term}</h1> <%-- want: xss --%>
<h2><c:out value="${term}"/></h2>
<c:forEach items="${books}" var="b">
<li>${b.id}</li>
<li>${b.title}</li> <%-- want: xss --%>
</c:forEach>
