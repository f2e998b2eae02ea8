package java.util;

public class LinkedHashMap<K, V> extends HashMap<K, V> {
    static final class LinkedNode<K, V> extends HashMap.Node<K, V> {
        LinkedNode<K, V> before, after;

        LinkedNode(K key, V value) { super(key, value); }
    }

    private LinkedNode<K, V> head, tail;
    private boolean accessOrder;

    public LinkedHashMap() {}
    public LinkedHashMap(int capacity) { super(capacity); }
    public LinkedHashMap(int capacity, float loadFactor) { super(capacity, loadFactor); }
    public LinkedHashMap(Map<? extends K, ? extends V> other) { super(other); }

    public LinkedHashMap(int capacity, float loadFactor, boolean accessOrder) {
        super(capacity, loadFactor);
        this.accessOrder = accessOrder;
    }

    public Object clone() { return new LinkedHashMap<K, V>(this); }
    protected boolean removeEldestEntry(Map.Entry<K, V> eldest) { return false; }

    public V get(Object key) {
        HashMap.Node<K, V> node = (HashMap.Node<K, V>)find(key);
        return node == null ? null : used(node).value;
    }

    public void clear() {
        super.clear();
        head = tail = null;
    }

    HashMap.Node<K, V> newNode(K key, V value) { return append(new LinkedNode<K, V>(key, value)); }
    HashMap.Node<K, V> after(HashMap.Node<K, V> node) { return node == null ? head : ((LinkedNode<K, V>)node).after; }

    HashMap.Node<K, V> used(HashMap.Node<K, V> node) {
        if (!accessOrder || node == tail) return node;
        modCount++;
        return append(detach((LinkedNode<K, V>)node));
    }

    void afterInsertion() {
        if (removeEldestEntry(head)) remove(head.key);
    }

    void unlink(HashMap.Node<K, V> node) { super.unlink(detach((LinkedNode<K, V>)node)); }

    private LinkedNode<K, V> append(LinkedNode<K, V> node) {
        node.before = tail;
        if (tail == null)
            head = node;
        else
            tail.after = node;
        return tail = node;
    }

    private LinkedNode<K, V> detach(LinkedNode<K, V> node) {
        if (node.before == null)
            head = node.after;
        else
            node.before.after = node.after;
        if (node.after == null)
            tail = node.before;
        else
            node.after.before = node.before;
        node.before = node.after = null;
        return node;
    }
}
