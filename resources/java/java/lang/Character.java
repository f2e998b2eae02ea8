package java.lang;

public final class Character implements java.io.Serializable, Comparable<Character> {
    public static final char MIN_VALUE = 0, MAX_VALUE = 0xffff;
    public static final int MIN_RADIX = 2, MAX_RADIX = 36, SIZE = 16, BYTES = 2;

    private static final class CharacterCache {
        static final Character[] cache = new Character[128];

        static {
            for (int i = 0; i < 128; i++) cache[i] = new Character((char)i);
        }
    }

    private final char value;

    public Character(char value) { this.value = value; }

    public static Character valueOf(char value) {
        return value <= 127 ? CharacterCache.cache[value] : new Character(value);
    }
    public static String toString(char value) { return String.valueOf(value); }
    public static int hashCode(char value) { return value; }
    public static int compare(char a, char b) { return a - b; }

    public char charValue() { return value; }
    public String toString() { return toString(value); }
    public int hashCode() { return hashCode(value); }
    public boolean equals(Object other) { return other instanceof Character && ((Character)other).value == value; }
    public int compareTo(Character other) { return compare(value, other.value); }

    public static boolean isDigit(char c) { return c >= '0' && c <= '9'; }
    public static boolean isUpperCase(char c) { return toLowerCase(c) != c; }
    public static boolean isLowerCase(char c) { return toUpperCase(c) != c || c == 0xdf; }
    public static boolean isLetterOrDigit(char c) { return isLetter(c) || isDigit(c); }
    public static boolean isWhitespace(char c) { return c >= 9 && c <= 13 || c >= 28 && c <= ' ' || c == 0x3000; }
    public static boolean isHighSurrogate(char c) { return c >> 10 == 0xd800 >> 10; }
    public static boolean isLowSurrogate(char c) { return c >> 10 == 0xdc00 >> 10; }
    public static char toLowerCase(char c) { return isCapital(c) ? (char)(c + 32) : c; }
    public static char toUpperCase(char c) { return isCapital(c - 32) ? (char)(c - 32) : c; }
    public static int getNumericValue(char c) { return digit(c, 36); }

    /** Letters with a case, kana, Chinese characters and Hangul. */
    public static boolean isLetter(char c) {
        return isUpperCase(c) || isLowerCase(c) || c >= 0x3041 && c <= 0x30fa || c >= 0x4e00 && c <= 0x9fcc ||
            c >= 0xac00 && c <= 0xd7a3;
    }

    /** The capitals of Latin-1, Greek and Russian, each of which has its small letter 32 places on. */
    private static boolean isCapital(int c) {
        return c >= 'A' && c <= 'Z' || c >= 0xc0 && c <= 0xde && c != 0xd7 || c >= 0x391 && c <= 0x3a9 && c != 0x3a2 ||
            c >= 0x410 && c <= 0x42f;
    }

    public static int digit(char c, int radix) {
        int value = isDigit(c) ? c - '0' : (c | 32) >= 'a' && (c | 32) <= 'z' ? (c | 32) - 'a' + 10 : -1;
        return value < radix && radix >= MIN_RADIX && radix <= MAX_RADIX ? value : -1;
    }

    public static char forDigit(int digit, int radix) {
        return (char)(digit < 0 || digit >= radix ? 0 : digit < 10 ? '0' + digit : 'a' + digit - 10);
    }
}
