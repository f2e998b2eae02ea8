package java.lang.ref;

/** Cleared by the first collection that finds the referent neither strongly nor softly reachable. */
public class WeakReference<T> extends Reference<T> {
    public WeakReference(T referent) { super(referent, null); }
    public WeakReference(T referent, ReferenceQueue<? super T> queue) { super(referent, queue); }
}
