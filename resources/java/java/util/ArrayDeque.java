package java.util;

/** A ring whose length is a power of two, and which doubles as soon as it is full. */
public class ArrayDeque<E> extends AbstractCollection<E> implements Deque<E>, java.io.Serializable {
    private Object[] elements;
    private int head, tail;

    public ArrayDeque() { this(15); }
    public ArrayDeque(int expected) { elements = new Object[Integer.highestOneBit(Math.max(expected, 4)) * 2]; }

    public ArrayDeque(Collection<? extends E> initial) {
        this(initial.size());
        addAll(initial);
    }

    public int size() { return wrap(tail - head); }
    public boolean add(E element) { return offerLast(element); }
    public E peekFirst() { return (E)elements[head]; }
    public E peekLast() { return (E)elements[wrap(tail - 1)]; }

    public void addFirst(E element) {
        elements[wrap(head - 1)] = Objects.requireNonNull(element);
        head = wrap(head - 1);
        if (head == tail) grow();
    }

    public void addLast(E element) {
        elements[tail] = Objects.requireNonNull(element);
        tail = wrap(tail + 1);
        if (head == tail) grow();
    }

    public E pollFirst() {
        E element = peekFirst();
        if (element == null) return null;
        elements[head] = null;
        head = wrap(head + 1);
        return element;
    }

    public E pollLast() {
        E element = peekLast();
        if (element != null) elements[tail = wrap(tail - 1)] = null;
        return element;
    }

    public void clear() {
        while (pollFirst() != null) {
        }
    }

    public Iterator<E> iterator() { return new DeqIterator(); }

    private int wrap(int index) { return index & elements.length - 1; }

    private void grow() {
        Object[] larger = new Object[elements.length * 2];
        System.arraycopy(elements, head, larger, 0, elements.length - head);
        System.arraycopy(elements, 0, larger, elements.length - head, head);
        head = 0;
        tail = elements.length;
        elements = larger;
    }

    private final class DeqIterator implements Iterator<E> {
        private int cursor = head, end = tail, last = -1;

        public boolean hasNext() { return cursor != end; }

        public E next() {
            if (cursor == end) throw new NoSuchElementException();
            if (end != tail || elements[cursor] == null) throw new ConcurrentModificationException();
            last = cursor;
            cursor = wrap(cursor + 1);
            return (E)elements[last];
        }

        public void remove() {
            if (last < 0) throw new IllegalStateException();
            for (int i = last; i != head; i = wrap(i - 1)) elements[i] = elements[wrap(i - 1)];
            pollFirst();
            last = -1;
        }
    }
}
