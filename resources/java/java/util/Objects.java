package java.util;

public final class Objects {
    private Objects() {}

    public static boolean equals(Object a, Object b) { return a == b || a != null && a.equals(b); }
    public static int hashCode(Object object) { return object == null ? 0 : object.hashCode(); }
    public static int hash(Object... values) { return Arrays.hashCode(values); }
    public static String toString(Object object) { return String.valueOf(object); }
    public static String toString(Object object, String ifNull) { return object == null ? ifNull : object.toString(); }
    public static boolean isNull(Object object) { return object == null; }
    public static boolean nonNull(Object object) { return object != null; }
    public static <T> T requireNonNull(T object) { return requireNonNull(object, null); }

    public static <T> T requireNonNull(T object, String message) {
        if (object == null) throw new NullPointerException(message);
        return object;
    }
}
