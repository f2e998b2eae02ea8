package java.util;

import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;

/** Passes each call on while it holds the lock. As in the JDK, whoever iterates has to hold the lock too. */
class SynchronizedCollection<E> implements Collection<E> {
    final Collection<E> all;
    final Object lock;

    /** With no lock given, it is its own. */
    SynchronizedCollection(Collection<E> all, Object lock) {
        this.all = Objects.requireNonNull(all);
        this.lock = lock == null ? this : lock;
    }

    public Iterator<E> iterator() { return all.iterator(); }
    public int size() { synchronized (lock) { return all.size(); } }
    public boolean isEmpty() { return size() == 0; }
    public boolean contains(Object element) { synchronized (lock) { return all.contains(element); } }
    public boolean containsAll(Collection<?> elements) { synchronized (lock) { return all.containsAll(elements); } }
    public boolean add(E element) { synchronized (lock) { return all.add(element); } }
    public boolean addAll(Collection<? extends E> elements) { synchronized (lock) { return all.addAll(elements); } }
    public boolean remove(Object element) { synchronized (lock) { return all.remove(element); } }
    public boolean removeAll(Collection<?> elements) { synchronized (lock) { return all.removeAll(elements); } }
    public boolean retainAll(Collection<?> elements) { synchronized (lock) { return all.retainAll(elements); } }
    public boolean removeIf(Predicate<? super E> unwanted) { synchronized (lock) { return all.removeIf(unwanted); } }
    public void forEach(Consumer<? super E> action) { synchronized (lock) { all.forEach(action); } }
    public void clear() { synchronized (lock) { all.clear(); } }
    public Object[] toArray() { synchronized (lock) { return all.toArray(); } }
    public <T> T[] toArray(T[] array) { synchronized (lock) { return all.toArray(array); } }
    public String toString() { synchronized (lock) { return all.toString(); } }
    public boolean equals(Object other) { synchronized (lock) { return other == this || all.equals(other); } }
    public int hashCode() { synchronized (lock) { return all.hashCode(); } }

    static final class OfSet<E> extends SynchronizedCollection<E> implements Set<E> {
        OfSet(Set<E> set, Object lock) { super(set, lock); }
    }

    static final class OfList<E> extends SynchronizedCollection<E> implements List<E> {
        private final List<E> list;

        OfList(List<E> list, Object lock) {
            super(list, lock);
            this.list = list;
        }

        public ListIterator<E> listIterator() { return list.listIterator(); }
        public ListIterator<E> listIterator(int index) { return list.listIterator(index); }
        public E get(int index) { synchronized (lock) { return list.get(index); } }
        public E set(int index, E element) { synchronized (lock) { return list.set(index, element); } }
        public void add(int index, E element) { synchronized (lock) { list.add(index, element); } }
        public E remove(int index) { synchronized (lock) { return list.remove(index); } }
        public int indexOf(Object element) { synchronized (lock) { return list.indexOf(element); } }
        public int lastIndexOf(Object element) { synchronized (lock) { return list.lastIndexOf(element); } }
        public void sort(Comparator<? super E> order) { synchronized (lock) { list.sort(order); } }
        public void replaceAll(UnaryOperator<E> change) { synchronized (lock) { list.replaceAll(change); } }
        public List<E> subList(int from, int to) { synchronized (lock) { return new OfList<E>(list.subList(from, to), lock); } }
    }
}
