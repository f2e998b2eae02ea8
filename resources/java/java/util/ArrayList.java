package java.util;

public class ArrayList<E> extends AbstractList<E> implements Cloneable, java.io.Serializable {
    /** Shared by the lists that have had no element yet; the first gets them room for ten. */
    private static final Object[] UNSIZED = {};

    Object[] elementData;
    int size;

    public ArrayList() { elementData = UNSIZED; }

    public ArrayList(int capacity) {
        if (capacity < 0) throw new IllegalArgumentException("Illegal Capacity: " + capacity);
        elementData = new Object[capacity];
    }

    public ArrayList(Collection<? extends E> elements) {
        elementData = elements.toArray();
        size = elementData.length;
    }

    public int size() { return size; }
    public Object[] toArray() { return Arrays.copyOf(elementData, size); }
    public Object clone() { return new ArrayList<E>(this); }
    public void trimToSize() { elementData = toArray(); }

    public E get(int index) {
        if (index >= size) throw outOfBounds(index);
        return (E)elementData[index];
    }

    public E set(int index, E element) {
        E old = get(index);
        elementData[index] = element;
        return old;
    }

    public boolean add(E element) {
        modCount++;
        if (size >= elementData.length) grow(size + 1);
        elementData[size++] = element;
        return true;
    }

    public void add(int index, E element) {
        checked(index, size + 1);
        ensureCapacity(size + 1);
        modCount++;
        System.arraycopy(elementData, index, elementData, index + 1, size++ - index);
        elementData[index] = element;
    }

    public boolean addAll(Collection<? extends E> elements) {
        Object[] added = elements.toArray();
        ensureCapacity(size + added.length);
        modCount++;
        System.arraycopy(added, 0, elementData, size, added.length);
        size += added.length;
        return added.length > 0;
    }

    public E remove(int index) {
        E old = get(index);
        modCount++;
        System.arraycopy(elementData, index + 1, elementData, index, size - index - 1);
        elementData[--size] = null;
        return old;
    }

    public boolean remove(Object unwanted) {
        int index = indexOf(unwanted);
        if (index >= 0) remove(index);
        return index >= 0;
    }

    public int indexOf(Object wanted) {
        for (int i = 0; i < size; i++)
            if (Objects.equals(wanted, elementData[i])) return i;
        return -1;
    }

    public void clear() {
        modCount++;
        for (int i = 0; i < size; i++) elementData[i] = null;
        size = 0;
    }

    public void ensureCapacity(int capacity) {
        if (capacity > elementData.length) grow(capacity);
    }

    private void grow(int needed) { elementData = Arrays.copyOf(elementData, Math.max(needed, nextCapacity())); }

    int nextCapacity() { return elementData == UNSIZED ? 10 : elementData.length + elementData.length / 2; }
}
