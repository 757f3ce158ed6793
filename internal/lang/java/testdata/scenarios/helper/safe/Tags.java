class Tags {
    static String choose(String typed) {
        return typed.isEmpty() ? "old" : "new";
    }
}
