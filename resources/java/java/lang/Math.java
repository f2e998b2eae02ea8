package java.lang;

public final class Math {
    public static final double E = 2.718281828459045, PI = 3.141592653589793;

    private static final class Chance { static final java.util.Random SOURCE = new java.util.Random(); }

    private Math() {}

    public static int abs(int a) { return a < 0 ? -a : a; }
    public static long abs(long a) { return a < 0 ? -a : a; }
    public static float abs(float a) { return a <= 0 ? 0 - a : a; }
    public static double abs(double a) { return a <= 0 ? 0 - a : a; }
    public static int max(int a, int b) { return a > b ? a : b; }
    public static long max(long a, long b) { return a > b ? a : b; }
    public static float max(float a, float b) { return (float)max((double)a, (double)b); }
    public static int min(int a, int b) { return a < b ? a : b; }
    public static long min(long a, long b) { return a < b ? a : b; }
    public static float min(float a, float b) { return (float)min((double)a, (double)b); }
    public static double min(double a, double b) { return -max(-a, -b); }

    /** The sum settles the two odd cases: 0.0 is above -0.0, and NaN wins. */
    public static double max(double a, double b) { return a > b ? a : b > a ? b : a == b && a != 0 ? a : a + b; }

    public static float signum(float a) { return a > 0 ? 1 : a < 0 ? -1 : a; }
    public static double signum(double a) { return a > 0 ? 1 : a < 0 ? -1 : a; }
    public static int round(float a) { return (int)floor(a + 0.5); }

    public static long round(double a) {
        double below = floor(a);
        return (long)(a - below >= 0.5 ? below + 1 : below);
    }

    public static int floorDiv(int a, int b) { return (int)floorDiv((long)a, (long)b); }
    public static long floorDiv(long a, long b) { return a % b != 0 && (a ^ b) < 0 ? a / b - 1 : a / b; }
    public static int floorMod(int a, int b) { return a - floorDiv(a, b) * b; }
    public static long floorMod(long a, long b) { return a - floorDiv(a, b) * b; }
    public static int addExact(int a, int b) { return toIntExact((long)a + b); }
    public static int subtractExact(int a, int b) { return toIntExact((long)a - b); }
    public static int multiplyExact(int a, int b) { return toIntExact((long)a * b); }
    public static long addExact(long a, long b) { return exact(a + b, (a ^ b) >= 0 && (a ^ (a + b)) < 0); }
    public static long subtractExact(long a, long b) { return exact(a - b, (a ^ b) < 0 && (a ^ (a - b)) < 0); }

    public static long multiplyExact(long a, long b) {
        return exact(a * b, b != 0 && (a * b / b != a || a == Long.MIN_VALUE && b == -1));
    }

    public static int toIntExact(long a) {
        if ((int)a != a) throw new ArithmeticException("integer overflow");
        return (int)a;
    }

    private static long exact(long result, boolean overflowed) {
        if (overflowed) throw new ArithmeticException("long overflow");
        return result;
    }

    public static double random() { return Chance.SOURCE.nextDouble(); }
    public static double toRadians(double degrees) { return degrees / 180 * PI; }
    public static double toDegrees(double radians) { return radians * 180 / PI; }

    public static native double floor(double a);
    public static native double ceil(double a);
    public static native double rint(double a);
    public static native double sqrt(double a);
    public static native double cbrt(double a);
    public static native double exp(double a);
    public static native double log(double a);
    public static native double log10(double a);
    public static native double sin(double a);
    public static native double cos(double a);
    public static native double tan(double a);
    public static native double asin(double a);
    public static native double acos(double a);
    public static native double atan(double a);
    public static native double atan2(double y, double x);
    public static native double hypot(double x, double y);
    public static native double pow(double base, double exponent);
}
