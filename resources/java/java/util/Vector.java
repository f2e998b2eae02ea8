package java.util;

public class Vector<E> extends AbstractList<E> implements Cloneable, java.io.Serializable {
    protected Object[] elementData;
    protected int elementCount;
    protected int capacityIncrement;

    public Vector() { this(10, 0); }
    public Vector(int capacity) { this(capacity, 0); }

    public Vector(int capacity, int capacityIncrement) {
        if (capacity < 0) throw new IllegalArgumentException("Illegal Capacity: " + capacity);
        elementData = new Object[capacity];
        this.capacityIncrement = capacityIncrement;
    }

    public Vector(Collection<? extends E> elements) {
        elementData = elements.toArray();
        elementCount = elementData.length;
    }

    public synchronized int size() { return elementCount; }
    public synchronized int capacity() { return elementData.length; }
    public synchronized E get(int index) { return (E)elementData[checked(index, elementCount)]; }
    public synchronized boolean add(E element) { return super.add(element); }
    public synchronized boolean addAll(Collection<? extends E> elements) { return super.addAll(elements); }
    public synchronized boolean remove(Object element) { return super.remove(element); }
    public synchronized int indexOf(Object element) { return super.indexOf(element); }
    public synchronized Object[] toArray() { return Arrays.copyOf(elementData, elementCount); }
    public synchronized String toString() { return super.toString(); }
    public synchronized E firstElement() { return listIterator(0).next(); }
    public synchronized E lastElement() { return listIterator(elementCount).previous(); }
    public Object clone() { return new Vector<E>(this); }
    public E elementAt(int index) { return get(index); }
    public void addElement(E element) { add(element); }
    public boolean removeElement(Object element) { return remove(element); }
    public void removeElementAt(int index) { remove(index); }
    public void removeAllElements() { clear(); }
    public Enumeration<E> elements() { return Collections.enumeration(this); }

    public synchronized E set(int index, E element) {
        E replaced = (E)elementData[checked(index, elementCount)];
        elementData[index] = element;
        return replaced;
    }

    public synchronized void add(int index, E element) {
        int following = elementCount - checked(index, elementCount + 1);
        if (elementCount == elementData.length) {
            int extra = capacityIncrement > 0 ? capacityIncrement : Math.max(elementCount, 1);
            elementData = Arrays.copyOf(elementData, elementCount + extra);
        }
        System.arraycopy(elementData, index, elementData, index + 1, following);
        elementData[index] = element;
        elementCount++;
        modCount++;
    }

    public synchronized E remove(int index) {
        E removed = get(index);
        System.arraycopy(elementData, index + 1, elementData, index, --elementCount - index);
        elementData[elementCount] = null;
        modCount++;
        return removed;
    }

    public synchronized void clear() {
        while (elementCount > 0) remove(elementCount - 1);
    }

    RuntimeException outOfBounds(int index) {
        return new ArrayIndexOutOfBoundsException("Array index out of range: " + index);
    }
}
