package library.struts;

import javax.servlet.http.*;
import org.apache.struts.action.*;
import org.apache.struts.actions.DispatchAction;

public class OldAction extends DispatchAction {
    public ActionForward search(ActionMapping mapping, ActionForm form, HttpServletRequest request, HttpServletResponse response) throws Exception {
        DynaActionForm f = (DynaActionForm) form;
        library.Db.get().createStatement().execute("select * from book order by " + f.get("sort")); // want: sql-injection
        return new ActionForward(request.getParameter("to"), true); // want: open-redirect
    }
}
