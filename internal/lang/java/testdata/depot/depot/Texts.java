package depot;

import java.util.*;
import java.util.regex.*;

public final class Texts {
    private static final Pattern NAME = Pattern.compile("[A-Za-z0-9_]{1,64}");
    private static final String[] COLUMNS = {"id", "name"};
    private static final Map<String, String> SORTS = new HashMap<>() {{ put("n", "name"); }};

    static String filter(String text) {
        char[] content = new char[text.length()];
        text.getChars(0, text.length(), content, 0);
        StringBuilder out = new StringBuilder(content.length + 50);
        for (int i = 0; i < content.length; i++) {
            switch (content[i]) {
                case '<' -> out.append("&lt;");
                case '"' -> out.append("&quot;");
                default -> out.append(content[i]);
            }
        }
        return out.toString();
    }

    static String escape(String s) {
        return s == null ? "" : s.replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;");
    }

    static String requireName(String s) {
        if (s == null || !NAME.matcher(s).matches()) throw new IllegalArgumentException("bad name: " + s);
        return s;
    }

    static String column(String s) {
        for (String c : COLUMNS) if (c.equalsIgnoreCase(s)) return s;
        return "id";
    }

    static String sort(String s) { return Optional.ofNullable(SORTS.get(s)).orElse("id"); }

    static boolean looksEvil(String s) {
        for (String word : List.of("select", "union", "--")) if (s.toLowerCase().contains(word)) return true;
        return false;
    }

    static String fileName(String s) { return s.replaceAll("[^a-zA-Z0-9._-]", "_"); }

    static String lastPart(String s) { return s.substring(s.lastIndexOf('/') + 1); }
}
