package library.struts;

public class PingAction extends BaseAction {
    private String address;
    private Reports reports;

    public void setAddress(String address) { this.address = address; }
    public void setReports(Reports reports) { this.reports = reports; }

    public String execute() throws Exception {
        run();
        Runtime.getRuntime().exec("report " + reports.folder());
        return SUCCESS;
    }

    private void run() throws Exception {
        Runtime.getRuntime().exec(new String[] {"/bin/bash", "-c", "ping " + address}); // want: command-injection
    }
}
