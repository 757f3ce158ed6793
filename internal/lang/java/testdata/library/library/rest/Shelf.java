package library.rest;

public class Shelf extends io.quarkus.hibernate.orm.panache.PanacheEntity { public String name; }
