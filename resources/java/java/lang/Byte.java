package java.lang;

public final class Byte extends Number implements Comparable<Byte> {
    public static final byte MIN_VALUE = -128, MAX_VALUE = 127;
    public static final int SIZE = 8, BYTES = 1;

    private static final class ByteCache {
        static final Byte[] cache = new Byte[256];

        static {
            for (int i = 0; i < 256; i++) cache[i] = new Byte((byte)(i - 128));
        }
    }

    private final byte value;

    public Byte(byte value) { this.value = value; }
    public Byte(String text) { value = parseByte(text); }

    public static Byte valueOf(byte value) { return ByteCache.cache[value + 128]; }
    public static Byte valueOf(String text) { return valueOf(parseByte(text)); }
    public static String toString(byte value) { return Long.toString(value); }
    public static int hashCode(byte value) { return value; }
    public static int compare(byte a, byte b) { return a - b; }

    public int intValue() { return value; }
    public long longValue() { return value; }
    public float floatValue() { return value; }
    public double doubleValue() { return value; }
    public byte byteValue() { return value; }
    public String toString() { return toString(value); }
    public int hashCode() { return hashCode(value); }
    public boolean equals(Object other) { return other instanceof Byte && ((Byte)other).value == value; }
    public int compareTo(Byte other) { return compare(value, other.value); }

    public static byte parseByte(String text) { return (byte)Long.parse(text, 10, MIN_VALUE); }
    public static int toUnsignedInt(byte value) { return value & 0xff; }
}
