package java.util.concurrent.atomic;

import java.util.function.IntBinaryOperator;
import java.util.function.IntUnaryOperator;

public class AtomicInteger extends Number {
    private volatile int value;

    public AtomicInteger() {}
    public AtomicInteger(int value) { this.value = value; }

    public final native boolean compareAndSet(int expected, int desired);
    public final native int getAndSet(int desired);
    public final native int getAndAdd(int delta);

    public final int get() { return value; }
    public final void set(int desired) { value = desired; }
    public final void lazySet(int desired) { value = desired; }
    public final int addAndGet(int delta) { return getAndAdd(delta) + delta; }
    public final int getAndIncrement() { return getAndAdd(1); }
    public final int getAndDecrement() { return getAndAdd(-1); }
    public final int incrementAndGet() { return getAndAdd(1) + 1; }
    public final int decrementAndGet() { return getAndAdd(-1) - 1; }
    public final int updateAndGet(IntUnaryOperator change) { return update(change, true); }
    public final int getAndUpdate(IntUnaryOperator change) { return update(change, false); }

    public final int accumulateAndGet(int operand, IntBinaryOperator combine) {
        return update(current -> combine.applyAsInt(current, operand), true);
    }

    private int update(IntUnaryOperator change, boolean wantsNew) {
        while (true) {
            int before = value, after = change.applyAsInt(before);
            if (compareAndSet(before, after)) return wantsNew ? after : before;
        }
    }

    public int intValue() { return value; }
    public long longValue() { return value; }
    public float floatValue() { return value; }
    public double doubleValue() { return value; }
    public String toString() { return String.valueOf(value); }
}
