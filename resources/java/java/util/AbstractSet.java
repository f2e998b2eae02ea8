package java.util;

public abstract class AbstractSet<E> extends AbstractCollection<E> implements Set<E> {
    protected AbstractSet() {}

    public boolean equals(Object other) {
        return other instanceof Set && ((Set<?>)other).size() == size() && containsAll((Set<?>)other);
    }

    public int hashCode() {
        int sum = 0;
        for (E element : this) sum += Objects.hashCode(element);
        return sum;
    }
}
