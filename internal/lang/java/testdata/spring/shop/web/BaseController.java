package shop.web;

import org.springframework.jdbc.core.JdbcTemplate;

abstract class BaseController {
    @org.springframework.beans.factory.annotation.Autowired
    protected JdbcTemplate db;

    String quoted(String text) {
        return "SELECT '" + text + "'";
    }
}
