package clinic.web;

import java.io.*;
import java.util.*;
import org.springframework.http.*;
import org.springframework.web.bind.annotation.*;

@RestControllerAdvice
public class Errors {
    static class NotFound extends RuntimeException {}

    @ExceptionHandler(Exception.class)
    public ResponseEntity<Map<String, Object>> any(Exception ex) {
        Map<String, Object> body = new LinkedHashMap<>();
        StringWriter trace = new StringWriter();
        ex.printStackTrace(new PrintWriter(trace));
        body.put("trace", trace.toString());
        return new ResponseEntity<>(body, HttpStatus.INTERNAL_SERVER_ERROR); // want: error-exposure
    }

    @ExceptionHandler(NotFound.class)
    public ResponseEntity<String> missing(NotFound ex) {
        return ResponseEntity.status(404).body(ex.getMessage());
    }

    @ExceptionHandler(org.springframework.dao.DataIntegrityViolationException.class)
    public ProblemDetail conflict(org.springframework.dao.DataIntegrityViolationException ex) {
        return ProblemDetail.forStatusAndDetail(HttpStatus.CONFLICT, ex.getMostSpecificCause().getMessage()); // want: error-exposure
    }
}
