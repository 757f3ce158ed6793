package shelf;

import javax.servlet.http.*;

class ShelfTest extends HttpServlet {
    protected void doGet(HttpServletRequest request, HttpServletResponse response) throws Exception {
        Shelf.open(request.getParameter("name"));
    }
}
