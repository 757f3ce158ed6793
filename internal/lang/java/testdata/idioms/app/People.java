package app;
public interface People extends org.springframework.data.jpa.repository.JpaRepository<Person, Long> {}
