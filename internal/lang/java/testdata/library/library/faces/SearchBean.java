package library.faces;

import javax.faces.context.FacesContext;

public class SearchBean {
    public void search() throws Exception {
        String q = FacesContext.getCurrentInstance().getExternalContext().getRequestParameterMap().get("q");
        new java.io.FileInputStream("/docs/" + q); // want: path-traversal
        FacesContext.getCurrentInstance().getExternalContext().redirect(q); // want: open-redirect
    }
}
