package java.lang;

public final class Float extends Number implements Comparable<Float> {
    public static final float MIN_VALUE = 1.4e-45f, MAX_VALUE = 3.4028235e38f, NaN = 0.0f / 0.0f;
    public static final float POSITIVE_INFINITY = 1.0f / 0.0f, NEGATIVE_INFINITY = -1.0f / 0.0f;
    public static final int SIZE = 32, BYTES = 4;

    private final float value;

    public Float(float value) { this.value = value; }
    public Float(String text) { value = parseFloat(text); }

    public static Float valueOf(float value) { return new Float(value); }
    public static Float valueOf(String text) { return valueOf(parseFloat(text)); }
    public static int hashCode(float value) { return floatToIntBits(value); }
    public static int compare(float a, float b) { return Double.compare(a, b); }
    public static float sum(float a, float b) { return a + b; }
    public static float max(float a, float b) { return Math.max(a, b); }
    public static float min(float a, float b) { return Math.min(a, b); }

    public int intValue() { return (int)value; }
    public long longValue() { return (long)value; }
    public float floatValue() { return value; }
    public double doubleValue() { return value; }
    public String toString() { return toString(value); }
    public int hashCode() { return hashCode(value); }
    public boolean equals(Object other) { return other instanceof Float && compareTo((Float)other) == 0; }
    public int compareTo(Float other) { return compare(value, other.value); }

    public static native String toString(float value);
    public static boolean isNaN(float value) { return value != value; }
    public static boolean isInfinite(float value) { return Math.abs(value) > MAX_VALUE; }
    public static boolean isFinite(float value) { return Math.abs(value) <= MAX_VALUE; }
    public boolean isNaN() { return isNaN(value); }
    public static float parseFloat(String text) { return (float)Double.parseDouble(text); }
    public static int floatToIntBits(float value) { return isNaN(value) ? 0x7fc00000 : floatToRawIntBits(value); }
    public static native int floatToRawIntBits(float value);
    public static native float intBitsToFloat(int bits);
}
