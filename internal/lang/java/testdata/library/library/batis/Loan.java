package library.batis;

@lombok.Data
public class Loan { private String reader; private String orderBy; }
