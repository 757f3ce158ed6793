package claims;
import com.opensymphony.xwork2.*;
public class FindAction extends ActionSupport implements ModelDriven<FindAction.Form> {
    public static class Form { private String ref; public String getRef() { return ref; } public void setRef(String r) { ref = r; } }
    private Form form = new Form();
    org.hibernate.Session session;
    public Form getModel() { return form; }
    public String execute() {
        session.createQuery("from Claim where ref='" + form.getRef() + "'").list(); // want: sql-injection
        return SUCCESS;
    }
}
