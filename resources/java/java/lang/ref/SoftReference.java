package java.lang.ref;

/** Keeps its referent for a time that depends on the free memory, and never at the cost of an OutOfMemoryError. */
public class SoftReference<T> extends Reference<T> {
    /** The clock at its last use. The collector reads it. */
    private long timestamp = clock();

    public SoftReference(T referent) { super(referent, null); }
    public SoftReference(T referent, ReferenceQueue<? super T> queue) { super(referent, queue); }

    public T get() {
        T value = super.get();
        if (value != null && timestamp != clock()) timestamp = clock();
        return value;
    }

    /** When the last collection ended, in milliseconds. */
    private static native long clock();
}
