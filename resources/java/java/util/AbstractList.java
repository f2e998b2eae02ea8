package java.util;

public abstract class AbstractList<E> extends AbstractCollection<E> implements List<E> {
    /** Counts the changes of size, so that an iterator can tell that it has been overtaken. */
    protected int modCount;

    protected AbstractList() {}

    public E set(int index, E element) { throw new UnsupportedOperationException(); }
    public void add(int index, E element) { throw new UnsupportedOperationException(); }
    public E remove(int index) { throw new UnsupportedOperationException(); }
    public Iterator<E> iterator() { return listIterator(0); }
    public ListIterator<E> listIterator() { return listIterator(0); }
    public ListIterator<E> listIterator(int index) { return new Itr(checked(index, size() + 1)); }
    public boolean contains(Object element) { return indexOf(element) >= 0; }

    public boolean add(E element) {
        add(size(), element);
        return true;
    }

    public int indexOf(Object wanted) {
        for (ListIterator<E> each = listIterator(0); each.hasNext();)
            if (Objects.equals(wanted, each.next())) return each.previousIndex();
        return -1;
    }

    public int lastIndexOf(Object wanted) {
        for (ListIterator<E> each = listIterator(size()); each.hasPrevious();)
            if (Objects.equals(wanted, each.previous())) return each.nextIndex();
        return -1;
    }

    public List<E> subList(int from, int to) {
        checked(from, checked(to, size() + 1) + 1);
        return new SubList<E>(this, from, to - from);
    }

    public boolean equals(Object other) {
        if (!(other instanceof List) || ((List<?>)other).size() != size()) return false;
        Iterator<?> theirs = ((List<?>)other).iterator();
        for (E element : this)
            if (!Objects.equals(element, theirs.next())) return false;
        return true;
    }

    public int hashCode() {
        int hash = 1;
        for (E element : this) hash = 31 * hash + (element == null ? 0 : element.hashCode());
        return hash;
    }

    final int checked(int index, int limit) {
        if (index < 0 || index >= limit) throw outOfBounds(index);
        return index;
    }

    RuntimeException outOfBounds(int index) {
        return new IndexOutOfBoundsException("Index: " + index + ", Size: " + size());
    }

    final void expect(int changes) {
        if (modCount != changes) throw new ConcurrentModificationException();
    }

    private final class Itr implements ListIterator<E> {
        private int cursor, last = -1, expectedModCount = modCount;

        Itr(int cursor) { this.cursor = cursor; }

        public boolean hasNext() { return cursor != size(); }
        public boolean hasPrevious() { return cursor != 0; }
        public int nextIndex() { return cursor; }
        public int previousIndex() { return cursor - 1; }
        public E next() { return visit(cursor, cursor + 1); }
        public E previous() { return visit(cursor - 1, cursor - 1); }
        public void set(E element) { AbstractList.this.set(current(), element); }

        public void remove() {
            AbstractList.this.remove(current());
            resumeAt(last);
        }

        public void add(E element) {
            expect(expectedModCount);
            AbstractList.this.add(cursor, element);
            resumeAt(cursor + 1);
        }

        private E visit(int index, int next) {
            expect(expectedModCount);
            if (index < 0 || index >= size()) throw new NoSuchElementException();
            cursor = next;
            return get(last = index);
        }

        private int current() {
            if (last < 0) throw new IllegalStateException();
            expect(expectedModCount);
            return last;
        }

        private void resumeAt(int index) {
            cursor = index;
            last = -1;
            expectedModCount = modCount;
        }
    }

    private static final class SubList<E> extends AbstractList<E> {
        private final AbstractList<E> parent;
        private final int offset;
        private int size;

        SubList(AbstractList<E> parent, int offset, int size) {
            this.parent = parent;
            this.offset = offset;
            this.size = size;
            modCount = parent.modCount;
        }

        public int size() {
            parent.expect(modCount);
            return size;
        }

        public E get(int index) { return parent.get(offset + checked(index, size())); }
        public E set(int index, E element) { return parent.set(offset + checked(index, size()), element); }

        public void add(int index, E element) {
            parent.add(offset + checked(index, size() + 1), element);
            modCount = parent.modCount;
            size++;
        }

        public E remove(int index) {
            E removed = parent.remove(offset + checked(index, size()));
            modCount = parent.modCount;
            size--;
            return removed;
        }

        public void clear() {
            while (size() > 0) remove(size - 1);
        }
    }
}
