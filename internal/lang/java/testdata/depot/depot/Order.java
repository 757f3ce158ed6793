package depot;

public enum Order {
    NAME("name"), DATE("created");
    private final String column;
    Order(String column) { this.column = column; }
    public String column() { return column; }
    public static Order of(String s) {
        return java.util.Arrays.stream(values()).filter(o -> o.name().equalsIgnoreCase(s)).findFirst().orElse(NAME);
    }
}
