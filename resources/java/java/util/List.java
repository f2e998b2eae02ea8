package java.util;

import java.util.function.UnaryOperator;

public interface List<E> extends Collection<E> {
    E get(int index);
    E set(int index, E element);
    void add(int index, E element);
    E remove(int index);
    int indexOf(Object element);
    int lastIndexOf(Object element);
    ListIterator<E> listIterator();
    ListIterator<E> listIterator(int index);
    List<E> subList(int from, int to);

    default void replaceAll(UnaryOperator<E> change) {
        for (ListIterator<E> each = listIterator(); each.hasNext();) each.set(change.apply(each.next()));
    }

    default void sort(Comparator<? super E> order) {
        Object[] sorted = toArray();
        Arrays.sortObjects(sorted, 0, sorted.length, order);
        ListIterator<E> each = listIterator();
        for (Object element : sorted) {
            each.next();
            each.set((E)element);
        }
    }
}
