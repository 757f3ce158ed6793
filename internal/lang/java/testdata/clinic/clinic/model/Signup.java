package clinic.model;

public record Signup(String username, String password, String email) {}
