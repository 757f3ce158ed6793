package depot;

public class Page<T> {
    private T filter;
    private int size;
    public T getFilter() { return filter; }
    public int getSize() { return size; }
}
