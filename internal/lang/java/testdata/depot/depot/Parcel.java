package depot;

import java.util.*;

public class Parcel {
    private String code;
    private Long weight;
    private Order order;
    private List<Long> ids;
    private List<Line> lines;
    private java.time.LocalDate sent;
    public static class Line { public String sku; public int count; }
    public String getCode() { return code; }
    public Long getWeight() { return weight; }
    public Order getOrder() { return order; }
    public List<Long> getIds() { return ids; }
    public List<Line> getLines() { return lines; }
    public java.time.LocalDate getSent() { return sent; }
}
