package blog;
public interface Accounts extends org.springframework.data.jpa.repository.JpaRepository<Account, Long> { java.util.Optional<Account> findByEmail(String e);
  Account findByEmailAndPassword(String e, String p); } // want: plain-password
