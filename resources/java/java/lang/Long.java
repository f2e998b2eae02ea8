package java.lang;

public final class Long extends Number implements Comparable<Long> {
    public static final long MIN_VALUE = 0x8000000000000000L, MAX_VALUE = 0x7fffffffffffffffL;
    public static final int SIZE = 64, BYTES = 8;

    private static final class LongCache {
        static final Long[] cache = new Long[256];

        static {
            for (int i = 0; i < 256; i++) cache[i] = new Long(i - 128);
        }
    }

    private final long value;

    public Long(long value) { this.value = value; }
    public Long(String text) { value = parseLong(text); }

    public static Long valueOf(long value) {
        return value >= -128 && value <= 127 ? LongCache.cache[(int)value + 128] : new Long(value);
    }
    public static Long valueOf(String text) { return valueOf(parseLong(text)); }
    public static int hashCode(long value) { return (int)(value ^ value >>> 32); }
    public static int compare(long a, long b) { return a < b ? -1 : a > b ? 1 : 0; }
    public static long sum(long a, long b) { return a + b; }
    public static long max(long a, long b) { return Math.max(a, b); }
    public static long min(long a, long b) { return Math.min(a, b); }

    public int intValue() { return (int)value; }
    public long longValue() { return value; }
    public float floatValue() { return value; }
    public double doubleValue() { return value; }
    public String toString() { return toString(value); }
    public int hashCode() { return hashCode(value); }
    public boolean equals(Object other) { return other instanceof Long && ((Long)other).value == value; }
    public int compareTo(Long other) { return compare(value, other.value); }

    public static String toString(long value) {
        char[] chars = new char[decimalLength(value)];
        writeDecimal(value, chars, chars.length);
        return new String(chars, true);
    }

    static int decimalLength(long value) {
        int length = value < 0 ? 2 : 1;
        while ((value /= 10) != 0) length++;
        return length;
    }

    /** Writes the sign and the digits so that they stop just before `end`. */
    static void writeDecimal(long value, char[] to, int end) {
        long rest = value > 0 ? -value : value; // every long has a negative counterpart
        do {
            to[--end] = (char)('0' - rest % 10);
        } while ((rest /= 10) != 0);
        if (value < 0) to[--end] = '-';
    }

    public static String toString(long value, int radix) {
        if (radix < 2 || radix > 36) radix = 10;
        StringBuilder digits = new StringBuilder();
        for (long rest = value; rest != 0 || digits.length() == 0; rest /= radix)
            digits.append(Character.forDigit((int)Math.abs(rest % radix), radix));
        return digits.append(value < 0 ? "-" : "").reverse().toString();
    }

    public static String toHexString(long value) { return inBitGroups(value, 4); }
    public static String toOctalString(long value) { return inBitGroups(value, 3); }
    public static String toBinaryString(long value) { return inBitGroups(value, 1); }

    private static String inBitGroups(long value, int bits) {
        char[] digits = new char[(63 - numberOfLeadingZeros(value | 1)) / bits + 1];
        for (int i = digits.length - 1; i >= 0; i--, value >>>= bits)
            digits[i] = Character.forDigit((int)value & ((1 << bits) - 1), 16);
        return new String(digits, true);
    }

    public static long parseLong(String text) { return parse(text, 10, MIN_VALUE); }
    public static long parseLong(String text, int radix) { return parse(text, radix, MIN_VALUE); }

    /** A number from `lowest` to -(lowest + 1). */
    static long parse(String text, int radix, long lowest) {
        if (text == null) throw new NumberFormatException("null");
        boolean negative = text.startsWith("-");
        int at = negative || text.startsWith("+") ? 1 : 0;
        long limit = negative ? lowest : lowest + 1, negated = 0;
        do {
            int digit = at < text.length() ? Character.digit(text.charAt(at), radix) : -1;
            if (digit < 0 || negated < (limit + digit) / radix) throw notANumber(text);
            negated = negated * radix - digit;
        } while (++at < text.length());
        return negative ? negated : -negated;
    }

    static NumberFormatException notANumber(String text) {
        return new NumberFormatException("For input string: \"" + text + "\"");
    }

    public static int bitCount(long value) {
        int count = 0;
        for (; value != 0; value &= value - 1) count++;
        return count;
    }

    public static int numberOfLeadingZeros(long value) {
        int count = 64;
        for (; value != 0; value >>>= 1) count--;
        return count;
    }

    public static int numberOfTrailingZeros(long value) { return bitCount((value & -value) - 1); }
    public static long highestOneBit(long value) { return value & MIN_VALUE >>> numberOfLeadingZeros(value); }
    public static int signum(long value) { return compare(value, 0); }
    public static long rotateLeft(long value, int distance) { return value << distance | value >>> -distance; }
}
