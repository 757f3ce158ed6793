package legacy;

class Member {
    private String name;
    private String city = "";

    String getName() { return name; }
    String getCity() { return city; }
    void setName(String name) { this.name = name; }

    Member withCity(String city) {
        this.city = city;
        return this;
    }
}
