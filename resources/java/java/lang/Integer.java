package java.lang;

public final class Integer extends Number implements Comparable<Integer> {
    public static final int MIN_VALUE = 0x80000000, MAX_VALUE = 0x7fffffff, SIZE = 32, BYTES = 4;

    private static final class IntegerCache {
        static final Integer[] cache = new Integer[256];

        static {
            for (int i = 0; i < 256; i++) cache[i] = new Integer(i - 128);
        }
    }

    private final int value;

    public Integer(int value) { this.value = value; }
    public Integer(String text) { value = parseInt(text); }

    public static Integer valueOf(int value) {
        return value >= -128 && value <= 127 ? IntegerCache.cache[value + 128] : new Integer(value);
    }
    public static Integer valueOf(String text) { return valueOf(parseInt(text)); }
    public static String toString(int value) { return Long.toString(value); }
    public static int hashCode(int value) { return value; }
    public static int compare(int a, int b) { return a < b ? -1 : a > b ? 1 : 0; }
    public static int sum(int a, int b) { return a + b; }
    public static int max(int a, int b) { return Math.max(a, b); }
    public static int min(int a, int b) { return Math.min(a, b); }

    public int intValue() { return value; }
    public long longValue() { return value; }
    public float floatValue() { return value; }
    public double doubleValue() { return value; }
    public String toString() { return toString(value); }
    public int hashCode() { return hashCode(value); }
    public boolean equals(Object other) { return other instanceof Integer && ((Integer)other).value == value; }
    public int compareTo(Integer other) { return compare(value, other.value); }

    public static int parseInt(String text) { return parseInt(text, 10); }
    public static int parseInt(String text, int radix) { return (int)Long.parse(text, radix, MIN_VALUE); }
    public static String toString(int value, int radix) { return Long.toString(value, radix); }
    public static String toHexString(int value) { return Long.toHexString(toUnsignedLong(value)); }
    public static String toOctalString(int value) { return Long.toOctalString(toUnsignedLong(value)); }
    public static String toBinaryString(int value) { return Long.toBinaryString(toUnsignedLong(value)); }
    public static long toUnsignedLong(int value) { return value & 0xffffffffL; }
    public static int signum(int value) { return compare(value, 0); }
    public static int bitCount(int value) { return Long.bitCount(toUnsignedLong(value)); }
    public static int highestOneBit(int value) { return (int)Long.highestOneBit(toUnsignedLong(value)); }
    public static int lowestOneBit(int value) { return value & -value; }
    public static int numberOfLeadingZeros(int value) { return Long.numberOfLeadingZeros(toUnsignedLong(value)) - 32; }
    public static int numberOfTrailingZeros(int value) { return bitCount(lowestOneBit(value) - 1); }
    public static int rotateLeft(int value, int distance) { return value << distance | value >>> -distance; }
    public static int rotateRight(int value, int distance) { return rotateLeft(value, -distance); }
}
