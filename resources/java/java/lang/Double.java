package java.lang;

public final class Double extends Number implements Comparable<Double> {
    public static final double MIN_VALUE = 4.9e-324, MAX_VALUE = 1.7976931348623157e308, NaN = 0.0 / 0.0;
    public static final double POSITIVE_INFINITY = 1.0 / 0.0, NEGATIVE_INFINITY = -1.0 / 0.0;
    public static final int SIZE = 64, BYTES = 8;

    private final double value;

    public Double(double value) { this.value = value; }
    public Double(String text) { value = parseDouble(text); }

    public static Double valueOf(double value) { return new Double(value); }
    public static Double valueOf(String text) { return valueOf(parseDouble(text)); }
    public static int hashCode(double value) { return Long.hashCode(doubleToLongBits(value)); }
    public static int compare(double a, double b) {
        return a < b ? -1 : a > b ? 1 : Long.compare(doubleToLongBits(a), doubleToLongBits(b));
    }
    public static double sum(double a, double b) { return a + b; }
    public static double max(double a, double b) { return Math.max(a, b); }
    public static double min(double a, double b) { return Math.min(a, b); }

    public int intValue() { return (int)value; }
    public long longValue() { return (long)value; }
    public float floatValue() { return (float)value; }
    public double doubleValue() { return value; }
    public String toString() { return toString(value); }
    public int hashCode() { return hashCode(value); }
    public boolean equals(Object other) { return other instanceof Double && compareTo((Double)other) == 0; }
    public int compareTo(Double other) { return compare(value, other.value); }

    public static native String toString(double value);
    public static boolean isNaN(double value) { return value != value; }
    public static boolean isInfinite(double value) { return Math.abs(value) > MAX_VALUE; }
    public static boolean isFinite(double value) { return Math.abs(value) <= MAX_VALUE; }
    public boolean isNaN() { return isNaN(value); }
    public static long doubleToLongBits(double value) {
        return isNaN(value) ? 0x7ff8L << 48 : doubleToRawLongBits(value);
    }
    public static native long doubleToRawLongBits(double value);
    public static native double longBitsToDouble(long bits);

    public static double parseDouble(String text) {
        String number = text.trim();
        if (number.isEmpty()) throw new NumberFormatException("empty String");
        boolean negative = number.startsWith("-");
        if (negative || number.startsWith("+")) number = number.substring(1);
        if (number.equals("NaN")) return NaN;
        double value = number.equals("Infinity") ? POSITIVE_INFINITY : parseDigits(number);
        if (isNaN(value)) throw Long.notANumber(text.trim());
        return negative ? -value : value;
    }

    /** NaN unless the text is a decimal number with no sign. */
    private static native double parseDigits(String text);
}
