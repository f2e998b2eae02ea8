package java.util;

public class LinkedList<E> extends AbstractList<E> implements Deque<E>, Cloneable, java.io.Serializable {
    private static final class Node<E> {
        E item;
        Node<E> next, prev;
    }

    private int size;
    private Node<E> first, last;

    public LinkedList() {}
    public LinkedList(Collection<? extends E> elements) { addAll(elements); }

    public int size() { return size; }
    public Object clone() { return new LinkedList<E>(this); }
    public void addFirst(E element) { link(element, first); }
    public void addLast(E element) { link(element, null); }
    public boolean add(E element) { return offerLast(element); }
    public void add(int index, E element) { link(element, nodeAt(checked(index, size + 1))); }
    public E pollFirst() { return first == null ? null : unlink(first); }
    public E pollLast() { return last == null ? null : unlink(last); }
    public E peekFirst() { return first == null ? null : first.item; }
    public E peekLast() { return last == null ? null : last.item; }
    public E get(int index) { return nodeAt(checked(index, size)).item; }
    public E remove(int index) { return unlink(nodeAt(checked(index, size))); }
    public ListIterator<E> listIterator(int index) { return new ListItr(checked(index, size + 1)); }

    public E set(int index, E element) {
        Node<E> node = nodeAt(checked(index, size));
        E old = node.item;
        node.item = element;
        return old;
    }

    public void clear() {
        while (first != null) unlink(first);
    }

    /** Null for the place past the end. */
    private Node<E> nodeAt(int index) {
        if (index == size) return null;
        boolean forwards = index < size / 2;
        Node<E> node = forwards ? first : last;
        for (int left = forwards ? index : size - 1 - index; left > 0; left--) node = forwards ? node.next : node.prev;
        return node;
    }

    private void link(E element, Node<E> successor) {
        Node<E> node = new Node<E>();
        node.item = element;
        join(successor == null ? last : successor.prev, node);
        join(node, successor);
        size++;
        modCount++;
    }

    /** Empties the node too, so that a dead one in Old keeps nothing young alive. */
    private E unlink(Node<E> node) {
        E element = node.item;
        join(node.prev, node.next);
        node.item = null;
        node.next = node.prev = null;
        size--;
        modCount++;
        return element;
    }

    private void join(Node<E> left, Node<E> right) {
        if (left == null)
            first = right;
        else
            left.next = right;
        if (right == null)
            last = left;
        else
            right.prev = left;
    }

    private final class ListItr implements ListIterator<E> {
        private Node<E> next, visited;
        private int index, expectedModCount = modCount;

        ListItr(int index) {
            this.index = index;
            next = nodeAt(index);
        }

        public boolean hasNext() { return index < size; }
        public boolean hasPrevious() { return index > 0; }
        public int nextIndex() { return index; }
        public int previousIndex() { return index - 1; }
        public void set(E element) { current().item = element; }

        public E next() {
            next = visit(next).next;
            index++;
            return visited.item;
        }

        public E previous() {
            next = visit(next == null ? last : next.prev);
            index--;
            return visited.item;
        }

        public void remove() {
            if (current() == next)
                next = next.next;
            else
                index--;
            unlink(visited);
            visited = null;
            expectedModCount++;
        }

        public void add(E element) {
            expect(expectedModCount++);
            link(element, next);
            visited = null;
            index++;
        }

        private Node<E> visit(Node<E> node) {
            expect(expectedModCount);
            if (node == null) throw new NoSuchElementException();
            return visited = node;
        }

        private Node<E> current() {
            expect(expectedModCount);
            if (visited == null) throw new IllegalStateException();
            return visited;
        }
    }
}
