package claims;
import org.apache.struts.action.*;
import org.apache.struts.actions.DispatchAction;
import javax.servlet.http.*;
public class EditAction extends DispatchAction {
    java.sql.Statement st;
    public ActionForward remove(ActionMapping m, ActionForm form, HttpServletRequest q, HttpServletResponse r) throws Exception {
        DynaActionForm f = (DynaActionForm) form;
        st.execute("delete from claim where ref='" + f.get("ref") + "'"); // want: sql-injection
        return m.findForward("ok");
    }
}
