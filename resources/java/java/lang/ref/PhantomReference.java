package java.lang.ref;

/** Never gives its referent back. It joins its queue once the referent is gone for good, after any finalize(). */
public class PhantomReference<T> extends Reference<T> {
    public PhantomReference(T referent, ReferenceQueue<? super T> queue) { super(referent, queue); }

    public T get() { return null; }
}
