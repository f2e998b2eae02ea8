package java.util;

import java.util.concurrent.atomic.AtomicLong;

/** The 48-bit linear congruential generator that the class's specification lays down, so sequences equal a JVM's. */
public class Random implements java.io.Serializable {
    private static final long MULTIPLIER = 0x5DEECE66DL, INCREMENT = 11, MASK = (1L << 48) - 1;
    private static long unseededMade;

    private final AtomicLong seed;
    private double nextNextGaussian;
    private boolean haveNextNextGaussian;

    public Random() { this(freshSeed()); }
    public Random(long seed) { this.seed = new AtomicLong((seed ^ MULTIPLIER) & MASK); }

    /** Follows from the run's seed, so that a run can be repeated. */
    private static synchronized long freshSeed() {
        long mixed = (Vm.seed() * 1000003 + ++unseededMade) * 0x9E3779B97F4A7C15L;
        return mixed ^ mixed >>> 29;
    }

    public synchronized void setSeed(long seed) {
        this.seed.set((seed ^ MULTIPLIER) & MASK);
        haveNextNextGaussian = false;
    }

    protected int next(int bits) {
        while (true) {
            long before = seed.value, after = (before * MULTIPLIER + INCREMENT) & MASK;
            if (seed.compareAndSet(before, after)) return (int)(after >>> 48 - bits);
        }
    }

    public int nextInt(int bound) {
        if (bound <= 0) throw new IllegalArgumentException("bound must be positive");
        if ((bound & bound - 1) == 0) return (int)((long)next(31) * bound >> 31);
        while (true) {
            int drawn = next(31), result = drawn % bound;
            if (drawn - result + (bound - 1) >= 0) return result; // not from the last, incomplete run of values
        }
    }

    public int nextInt() { return next(32); }
    public long nextLong() { return ((long)next(32) << 32) + next(32); }
    public boolean nextBoolean() { return next(1) != 0; }
    public float nextFloat() { return next(24) / (float)(1 << 24); }
    public double nextDouble() { return (((long)next(26) << 27) + next(27)) / (double)(1L << 53); }

    public void nextBytes(byte[] bytes) {
        for (int i = 0, bits = 0; i < bytes.length; i++, bits >>= 8) {
            if (i % 4 == 0) bits = nextInt();
            bytes[i] = (byte)bits;
        }
    }

    /** The polar method, which yields two values at a time. */
    public synchronized double nextGaussian() {
        haveNextNextGaussian = !haveNextNextGaussian;
        if (!haveNextNextGaussian) return nextNextGaussian;
        while (true) {
            double x = 2 * nextDouble() - 1, y = 2 * nextDouble() - 1, square = x * x + y * y;
            if (square >= 1 || square == 0) continue;
            double scale = Math.sqrt(-2 * Math.log(square) / square);
            nextNextGaussian = y * scale;
            return x * scale;
        }
    }
}
