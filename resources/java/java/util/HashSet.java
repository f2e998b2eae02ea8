package java.util;

public class HashSet<E> extends AbstractSet<E> implements Cloneable, java.io.Serializable {
    private static final Object PRESENT = new Object();

    private final HashMap<E, Object> map;

    public HashSet() { this(16); }
    public HashSet(int capacity) { this(capacity, 0.75f); }
    public HashSet(int capacity, float loadFactor) { map = newMap(capacity, loadFactor); }

    public HashSet(Collection<? extends E> elements) {
        this(Math.max((int)(elements.size() / 0.75f) + 1, 16));
        addAll(elements);
    }

    public int size() { return map.size(); }
    public boolean contains(Object element) { return map.containsKey(element); }
    public boolean add(E element) { return map.put(element, PRESENT) == null; }
    public boolean remove(Object element) { return map.remove(element) != null; }
    public void clear() { map.clear(); }
    public Iterator<E> iterator() { return map.keySet().iterator(); }
    public Object clone() { return new HashSet<E>(this); }

    HashMap<E, Object> newMap(int capacity, float loadFactor) { return new HashMap<E, Object>(capacity, loadFactor); }
}
