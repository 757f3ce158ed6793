package library.batis;

import java.util.*;
import javax.annotation.Resource;
import org.springframework.web.bind.annotation.*;

@RestController
public class LoanController {
    @Resource private LoanMapper mapper;
    @Resource private org.mybatis.spring.SqlSessionTemplate session;

    @RequestMapping("/loans")
    public Object loans(Loan loan, String names, Integer size, String password, @RequestParam Map<String, Object> all) {
        mapper.search(loan);
        mapper.bound(loan);
        mapper.byNames(Arrays.asList(names.split(",")));
        mapper.byMap(all);
        mapper.byReader(loan.getReader());
        mapper.addReader(names, password);
        session.selectList("library.batis.LoanMapper.legacy", names); // want: sql-injection
        session.selectList("library.batis.LoanMapper.bound", loan);
        new com.baomidou.mybatisplus.core.conditions.query.QueryWrapper<Loan>().eq("reader", names).last("limit " + names); // want: sql-injection
        return mapper.page(size);
    }
}
