package library.struts;

import com.opensymphony.xwork2.*;
import java.io.*;
import library.*;

public class LoanAction extends ActionSupport implements ModelDriven<Book> {
    private String reader;
    private int days;
    private File upload;
    private String uploadFileName;
    private Book book = new Book();

    public String execute() throws Exception {
        Db.get().createStatement().execute("delete from loan where reader = '" + getReader() + "'"); // want: sql-injection
        Db.get().createStatement().execute("delete from loan where days = " + days);
        org.apache.commons.io.FileUtils.copyFile(upload, new File("/srv/files", uploadFileName)); // want: path-traversal
        return SUCCESS;
    }

    public String byTitle() throws Exception {
        Db.get().createStatement().execute("delete from loan where title = '" + book.getTitle() + "'"); // want: sql-injection
        return SUCCESS;
    }

    public Book getModel() { return book; }
    public String getReader() { return reader; }
    public void setReader(String reader) { this.reader = reader; }
    public void setDays(int days) { this.days = days; }
    public void setUpload(File upload) { this.upload = upload; }
    public void setUploadFileName(String name) { this.uploadFileName = name; }
}
