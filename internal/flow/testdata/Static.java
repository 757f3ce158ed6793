import jakarta.servlet.http.HttpServletRequest;
import java.util.ArrayList;
import java.util.List;

class Static {
    private static final List<String> HOSTS = new ArrayList<>();

    void probe(HttpServletRequest request) throws Exception {
        remember(request.getParameter("host"));
        Runtime.getRuntime().exec(HOSTS.get(0)); // want: command-injection
    }

    private void remember(String host) {
        HOSTS.add(host);
    }
}
