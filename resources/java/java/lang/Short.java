package java.lang;

public final class Short extends Number implements Comparable<Short> {
    public static final short MIN_VALUE = -32768, MAX_VALUE = 32767;
    public static final int SIZE = 16, BYTES = 2;

    private static final class ShortCache {
        static final Short[] cache = new Short[256];

        static {
            for (int i = 0; i < 256; i++) cache[i] = new Short((short)(i - 128));
        }
    }

    private final short value;

    public Short(short value) { this.value = value; }
    public Short(String text) { value = parseShort(text); }

    public static Short valueOf(short value) {
        return value >= -128 && value <= 127 ? ShortCache.cache[value + 128] : new Short(value);
    }
    public static Short valueOf(String text) { return valueOf(parseShort(text)); }
    public static String toString(short value) { return Long.toString(value); }
    public static int hashCode(short value) { return value; }
    public static int compare(short a, short b) { return a - b; }

    public int intValue() { return value; }
    public long longValue() { return value; }
    public float floatValue() { return value; }
    public double doubleValue() { return value; }
    public short shortValue() { return value; }
    public String toString() { return toString(value); }
    public int hashCode() { return hashCode(value); }
    public boolean equals(Object other) { return other instanceof Short && ((Short)other).value == value; }
    public int compareTo(Short other) { return compare(value, other.value); }

    public static short parseShort(String text) { return (short)Long.parse(text, 10, MIN_VALUE); }
}
