import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.List;
import java.util.UUID;
import org.springframework.http.*;
import org.springframework.stereotype.Controller;
import org.springframework.web.bind.annotation.*;

@Controller
class Responses {
    @GetMapping("/plain")
    ResponseEntity<String> plain(@RequestParam String name) {
        HttpHeaders headers = new HttpHeaders();
        headers.setContentType(MediaType.TEXT_PLAIN);
        return new ResponseEntity<>("Hello " + name, headers, HttpStatus.OK);
    }

    @GetMapping("/page")
    ResponseEntity<?> page(@RequestParam String name) {
        return ResponseEntity.ok().contentType(MediaType.TEXT_HTML).body(name); // want: xss
    }

    @GetMapping("/away")
    String away(@RequestParam String next) {
        return String.format("redirect:%s", next); // want: open-redirect
    }

    @GetMapping("/within")
    String within(@RequestParam String id) {
        return "redirect:/books/%s".formatted(id);
    }

    void typeSetLate(HttpServletRequest request, HttpServletResponse response) throws IOException {
        PrintWriter out = response.getWriter();
        response.setContentType("application/json");
        out.print(request.getParameter("name"));
    }

    void reference(HttpServletRequest request, HttpServletResponse response) throws IOException {
        List.of(request.getParameter("name")).forEach(response.getWriter()::println); // want: xss
    }

    void trace(HttpServletResponse response, Exception failure) throws IOException {
        StringWriter trace = new StringWriter();
        failure.printStackTrace(new PrintWriter(trace));
        response.sendError(500, trace.toString()); // want: error-exposure
    }

    void cookies(HttpServletResponse response) {
        String id = UUID.randomUUID().toString();
        response.addHeader("Set-Cookie", "sid=" + id + "; HttpOnly"); // want: insecure-cookie
        response.addHeader("Set-Cookie", "sid=" + id + "; Secure; HttpOnly");
        ResponseCookie.from("sid", id).httpOnly(true).build(); // want: insecure-cookie
        ResponseCookie.from("sid", id).secure(true).build();
        ResponseCookie.from("sid", id).maxAge(0).build();
    }

    @RestController
    @RequestMapping(value = "/api", produces = MediaType.APPLICATION_JSON_VALUE)
    static class Api {
        @GetMapping("/echo")
        String echo(@RequestParam String name) {
            return name;
        }
    }
}
