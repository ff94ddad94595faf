package io.gridmate.pipeline.store;

/** The order in which S3 lists keys: by UTF-8 bytes, which is by code points. Java's own is by UTF-16 units. */
public final class KeyOrder {
    private KeyOrder() {}

    public static int compare(String one, String other) {
        int shared = Math.min(one.length(), other.length());
        for (int i = 0; i < shared; i++) {
            if (one.charAt(i) != other.charAt(i)) {
                return rank(one.charAt(i)) - rank(other.charAt(i));
            }
        }
        return one.length() - other.length();
    }

    private static int rank(char unit) {
        return Character.isSurrogate(unit) ? unit + 0x10000 : unit;
    }
}
