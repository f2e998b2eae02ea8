package java.util;

public abstract class AbstractCollection<E> implements Collection<E> {
    protected AbstractCollection() {}

    public boolean isEmpty() { return size() == 0; }
    public boolean add(E element) { throw new UnsupportedOperationException(); }
    public boolean removeAll(Collection<?> elements) { return removeIf(element -> elements.contains(element)); }
    public boolean retainAll(Collection<?> elements) { return removeIf(element -> !elements.contains(element)); }
    public void clear() { removeIf(element -> true); }
    public Object[] toArray() { return toArray(new Object[size()]); }

    public boolean contains(Object wanted) {
        for (E element : this)
            if (Objects.equals(wanted, element)) return true;
        return false;
    }

    public boolean containsAll(Collection<?> elements) {
        for (Object element : elements)
            if (!contains(element)) return false;
        return true;
    }

    public boolean addAll(Collection<? extends E> elements) {
        boolean changed = false;
        for (Object element : elements.toArray()) changed |= add((E)element);
        return changed;
    }

    public boolean remove(Object unwanted) {
        for (Iterator<E> each = iterator(); each.hasNext();) {
            if (!Objects.equals(unwanted, each.next())) continue;
            each.remove();
            return true;
        }
        return false;
    }

    public <T> T[] toArray(T[] array) {
        Object[] filled = array.length >= size() ? array : (Object[])Vm.newArrayLike(array, size());
        int count = 0;
        for (E element : this) {
            if (count == filled.length) filled = Arrays.copyOf(filled, count * 2 + 1); // another thread is adding
            filled[count++] = element;
        }
        if (count == filled.length) return (T[])filled;
        filled[count] = null;
        return (T[])(filled == array ? filled : Arrays.copyOf(filled, count));
    }

    public String toString() {
        StringJoiner text = new StringJoiner(", ", "[", "]");
        for (E element : this) text.add(element == this ? "(this Collection)" : String.valueOf(element));
        return text.toString();
    }
}
