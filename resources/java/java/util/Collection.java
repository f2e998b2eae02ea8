package java.util;

import java.util.function.Predicate;

public interface Collection<E> extends Iterable<E> {
    int size();
    boolean isEmpty();
    boolean contains(Object element);
    boolean containsAll(Collection<?> elements);
    boolean add(E element);
    boolean addAll(Collection<? extends E> elements);
    boolean remove(Object element);
    boolean removeAll(Collection<?> elements);
    boolean retainAll(Collection<?> elements);
    void clear();
    Object[] toArray();
    <T> T[] toArray(T[] array);

    default boolean removeIf(Predicate<? super E> unwanted) {
        int before = size();
        for (Iterator<E> each = iterator(); each.hasNext();)
            if (unwanted.test(each.next())) each.remove();
        return size() != before;
    }
}
