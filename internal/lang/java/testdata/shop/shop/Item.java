package shop;
public class Item { private String label; private int qty;
 public String getLabel() { return label; } public void setLabel(String l) { label = l; }
 public int getQty() { return qty; } public void setQty(int q) { qty = q; } }
