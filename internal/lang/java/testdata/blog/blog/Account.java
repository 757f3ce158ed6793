package blog;
@lombok.Data @lombok.Builder @javax.persistence.Entity public class Account { Long id; String email; String password; boolean admin; String resetToken; }
