package java.util;

public class LinkedHashSet<E> extends HashSet<E> {
    public LinkedHashSet() {}
    public LinkedHashSet(int capacity) { super(capacity); }
    public LinkedHashSet(Collection<? extends E> elements) { super(elements); }

    public Object clone() { return new LinkedHashSet<E>(this); }

    HashMap<E, Object> newMap(int capacity, float loadFactor) {
        return new LinkedHashMap<E, Object>(capacity, loadFactor);
    }
}
