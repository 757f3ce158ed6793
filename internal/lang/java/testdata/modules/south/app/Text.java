package app;

class Text {
    static String of(String text) {
        return "SELECT 1";
    }
}
