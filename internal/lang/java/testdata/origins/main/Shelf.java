package shelf;

class Shelf {
    static void open(String name) throws Exception {
        new java.io.FileReader("/shelf/" + name); // only a test passes a request's data here
    }
}
