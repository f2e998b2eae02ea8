package java.util.concurrent.atomic;

import java.util.function.LongBinaryOperator;
import java.util.function.LongUnaryOperator;

public class AtomicLong extends Number {
    private volatile long value;

    public AtomicLong() {}
    public AtomicLong(long value) { this.value = value; }

    public final native boolean compareAndSet(long expected, long desired);
    public final native long getAndSet(long desired);
    public final native long getAndAdd(long delta);

    public final long get() { return value; }
    public final void set(long desired) { value = desired; }
    public final void lazySet(long desired) { value = desired; }
    public final long addAndGet(long delta) { return getAndAdd(delta) + delta; }
    public final long getAndIncrement() { return getAndAdd(1); }
    public final long getAndDecrement() { return getAndAdd(-1); }
    public final long incrementAndGet() { return getAndAdd(1) + 1; }
    public final long decrementAndGet() { return getAndAdd(-1) - 1; }
    public final long updateAndGet(LongUnaryOperator change) { return update(change, true); }
    public final long getAndUpdate(LongUnaryOperator change) { return update(change, false); }

    public final long accumulateAndGet(long operand, LongBinaryOperator combine) {
        return update(current -> combine.applyAsLong(current, operand), true);
    }

    private long update(LongUnaryOperator change, boolean wantsNew) {
        while (true) {
            long before = value, after = change.applyAsLong(before);
            if (compareAndSet(before, after)) return wantsNew ? after : before;
        }
    }

    public int intValue() { return (int)value; }
    public long longValue() { return value; }
    public float floatValue() { return value; }
    public double doubleValue() { return value; }
    public String toString() { return String.valueOf(value); }
}
