package app;
@lombok.Data public class Person { Long id; String bio; int age; }
