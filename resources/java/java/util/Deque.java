package java.util;

public interface Deque<E> extends Queue<E> {
    void addFirst(E element);
    void addLast(E element);
    E pollFirst();
    E pollLast();
    E peekFirst();
    E peekLast();

    default boolean offerFirst(E element) {
        addFirst(element);
        return true;
    }

    default boolean offerLast(E element) {
        addLast(element);
        return true;
    }

    default E removeLast() {
        getLast();
        return pollLast();
    }

    default E getLast() {
        if (isEmpty()) throw new NoSuchElementException();
        return peekLast();
    }

    default E removeFirst() { return remove(); }
    default E getFirst() { return element(); }
    default boolean offer(E element) { return offerLast(element); }
    default E poll() { return pollFirst(); }
    default E peek() { return peekFirst(); }
    default void push(E element) { addFirst(element); }
    default E pop() { return remove(); }
}
