package library.batis;

import java.util.*;
import org.apache.ibatis.annotations.*;

@Mapper
public interface LoanMapper {
    List<Loan> search(Loan loan); // want: sql-injection
    List<Loan> byNames(@Param("names") List<String> names); // want: sql-injection
    List<Loan> byMap(Map<String, Object> params); // want: sql-injection
    List<Loan> bound(Loan loan);
    List<Loan> page(@Param("size") Integer size);

    @SelectProvider(type = Sql.class, method = "byReader") // want: sql-injection
    List<Loan> byReader(String reader);

    @Insert("insert into reader(name, password) values (#{name}, #{password})") // want: plain-password
    void addReader(@Param("name") String name, @Param("password") String password);

    class Sql {
        public String byReader(String reader) {
            return "select * from loan where reader = '" + reader + "'";
        }
    }
}
