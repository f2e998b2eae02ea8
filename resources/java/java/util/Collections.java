package java.util;

public final class Collections {
    private Collections() {}

    public static <T extends Comparable<? super T>> void sort(List<T> list) { list.sort(null); }
    public static <T> void sort(List<T> list, Comparator<? super T> order) { list.sort(order); }
    public static void shuffle(List<?> list) { shuffle(list, new Random()); }
    public static <T> Comparator<T> reverseOrder() { return (a, b) -> Arrays.compare(null, b, a); }
    public static <T extends Comparable<? super T>> T max(Collection<? extends T> elements) {
        return (T)extreme(elements, null, 1);
    }
    public static <T extends Comparable<? super T>> T min(Collection<? extends T> elements) {
        return (T)extreme(elements, null, -1);
    }
    public static <T> T max(Collection<? extends T> elements, Comparator<? super T> order) {
        return (T)extreme(elements, order, 1);
    }
    public static <T> T min(Collection<? extends T> elements, Comparator<? super T> order) {
        return (T)extreme(elements, order, -1);
    }
    public static <T> List<T> emptyList() { return nCopies(0, (T)null); }
    public static <T> List<T> singletonList(T element) { return nCopies(1, element); }
    public static <T> List<T> synchronizedList(List<T> list) { return new SynchronizedCollection.OfList<>(list, null); }
    public static <T> Set<T> synchronizedSet(Set<T> set) { return new SynchronizedCollection.OfSet<>(set, null); }
    public static <K, V> Map<K, V> synchronizedMap(Map<K, V> map) { return new SynchronizedMap<>(map); }
    public static <T> boolean addAll(Collection<? super T> to, T... elements) {
        return ((Collection)to).addAll(Arrays.asList(elements));
    }

    public static void swap(List<?> list, int i, int j) {
        List<Object> elements = (List<Object>)list;
        elements.set(i, elements.set(j, elements.get(i)));
    }

    public static void reverse(List<?> list) {
        for (int i = 0; i < list.size() / 2; i++) swap(list, i, list.size() - 1 - i);
    }

    public static void shuffle(List<?> list, Random random) {
        for (int left = list.size(); left > 1; left--) swap(list, left - 1, random.nextInt(left));
    }

    public static <T> List<T> nCopies(int count, T element) {
        return new AbstractList<T>() {
            public int size() {
                return count;
            }

            public T get(int index) {
                checked(index, count);
                return element;
            }
        };
    }

    public static <T> List<T> unmodifiableList(List<? extends T> list) {
        return new AbstractList<T>() {
            public int size() {
                return list.size();
            }
            public T get(int index) {
                return list.get(index);
            }
        };
    }

    public static <T> Set<T> newSetFromMap(Map<T, Boolean> map) {
        if (!map.isEmpty()) throw new IllegalArgumentException("Map is non-empty");
        return new AbstractSet<T>() {
            public int size() { return map.size(); }
            public Iterator<T> iterator() { return map.keySet().iterator(); }
            public boolean contains(Object element) { return map.containsKey(element); }
            public boolean add(T element) { return map.put(element, true) == null; }
            public boolean remove(Object element) { return map.remove(element) != null; }
            public void clear() { map.clear(); }
        };
    }

    public static <T> Enumeration<T> enumeration(Collection<T> elements) {
        Iterator<T> each = elements.iterator();
        return new Enumeration<T>() {
            public boolean hasMoreElements() {
                return each.hasNext();
            }
            public T nextElement() {
                return each.next();
            }
        };
    }

    private static Object extreme(Collection<?> elements, Comparator<?> order, int sign) {
        Iterator<?> each = elements.iterator();
        Object best = each.next();
        while (each.hasNext()) {
            Object candidate = each.next();
            if (Integer.signum(Arrays.compare(order, candidate, best)) == sign) best = candidate;
        }
        return best;
    }
}
