package hostel;
public class Student {
    private String city, name, password;
    public String getCity() { return city; }
    public void setCity(String c) { city = c; }
    public String getName() { return name; }
    public void setName(String c) { name = c; }
    public String getPassword() { return password; }
    public void setPassword(String c) { password = c; }
}
