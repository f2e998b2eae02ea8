package java.util;

import java.util.function.IntBinaryOperator;
import java.util.function.IntFunction;
import java.util.function.IntPredicate;
import java.util.function.IntUnaryOperator;

/**
 * Java has no generics over primitives, so each operation is written once, over an array's index, and has one line a
 * type.
 */
public final class Arrays {
    private Arrays() {}

    public static <T> List<T> asList(T... elements) { return new ArrayView<T>(elements); }

    public static boolean[] copyOf(boolean[] a, int length) { return (boolean[])copy(a, a.length, 0, length); }
    public static byte[] copyOf(byte[] a, int length) { return (byte[])copy(a, a.length, 0, length); }
    public static char[] copyOf(char[] a, int length) { return (char[])copy(a, a.length, 0, length); }
    public static short[] copyOf(short[] a, int length) { return (short[])copy(a, a.length, 0, length); }
    public static int[] copyOf(int[] a, int length) { return (int[])copy(a, a.length, 0, length); }
    public static long[] copyOf(long[] a, int length) { return (long[])copy(a, a.length, 0, length); }
    public static float[] copyOf(float[] a, int length) { return (float[])copy(a, a.length, 0, length); }
    public static double[] copyOf(double[] a, int length) { return (double[])copy(a, a.length, 0, length); }
    public static <T> T[] copyOf(T[] a, int length) { return (T[])copy(a, a.length, 0, length); }

    public static boolean[] copyOfRange(boolean[] a, int from, int to) {
        return (boolean[])copy(a, a.length, from, span(from, to));
    }
    public static byte[] copyOfRange(byte[] a, int from, int to) {
        return (byte[])copy(a, a.length, from, span(from, to));
    }
    public static char[] copyOfRange(char[] a, int from, int to) {
        return (char[])copy(a, a.length, from, span(from, to));
    }
    public static short[] copyOfRange(short[] a, int from, int to) {
        return (short[])copy(a, a.length, from, span(from, to));
    }
    public static int[] copyOfRange(int[] a, int from, int to) {
        return (int[])copy(a, a.length, from, span(from, to));
    }
    public static long[] copyOfRange(long[] a, int from, int to) {
        return (long[])copy(a, a.length, from, span(from, to));
    }
    public static float[] copyOfRange(float[] a, int from, int to) {
        return (float[])copy(a, a.length, from, span(from, to));
    }
    public static double[] copyOfRange(double[] a, int from, int to) {
        return (double[])copy(a, a.length, from, span(from, to));
    }
    public static <T> T[] copyOfRange(T[] a, int from, int to) { return (T[])copy(a, a.length, from, span(from, to)); }

    public static void fill(boolean[] a, boolean value) { fill(a, 0, a.length, value); }
    public static void fill(byte[] a, byte value) { fill(a, 0, a.length, value); }
    public static void fill(char[] a, char value) { fill(a, 0, a.length, value); }
    public static void fill(short[] a, short value) { fill(a, 0, a.length, value); }
    public static void fill(int[] a, int value) { fill(a, 0, a.length, value); }
    public static void fill(long[] a, long value) { fill(a, 0, a.length, value); }
    public static void fill(float[] a, float value) { fill(a, 0, a.length, value); }
    public static void fill(double[] a, double value) { fill(a, 0, a.length, value); }
    public static void fill(Object[] a, Object value) { fill(a, 0, a.length, value); }

    public static void fill(boolean[] a, int from, int to, boolean value) {
        for (span(from, to); from < to; from++) a[from] = value;
    }
    public static void fill(byte[] a, int from, int to, byte value) {
        for (span(from, to); from < to; from++) a[from] = value;
    }
    public static void fill(char[] a, int from, int to, char value) {
        for (span(from, to); from < to; from++) a[from] = value;
    }
    public static void fill(short[] a, int from, int to, short value) {
        for (span(from, to); from < to; from++) a[from] = value;
    }
    public static void fill(int[] a, int from, int to, int value) {
        for (span(from, to); from < to; from++) a[from] = value;
    }
    public static void fill(long[] a, int from, int to, long value) {
        for (span(from, to); from < to; from++) a[from] = value;
    }
    public static void fill(float[] a, int from, int to, float value) {
        for (span(from, to); from < to; from++) a[from] = value;
    }
    public static void fill(double[] a, int from, int to, double value) {
        for (span(from, to); from < to; from++) a[from] = value;
    }
    public static void fill(Object[] a, int from, int to, Object value) {
        for (span(from, to); from < to; from++) a[from] = value;
    }

    public static String toString(boolean[] a) {
        return a == null ? "null" : text(a.length, i -> String.valueOf(a[i]));
    }
    public static String toString(byte[] a) { return a == null ? "null" : text(a.length, i -> String.valueOf(a[i])); }
    public static String toString(char[] a) { return a == null ? "null" : text(a.length, i -> String.valueOf(a[i])); }
    public static String toString(short[] a) { return a == null ? "null" : text(a.length, i -> String.valueOf(a[i])); }
    public static String toString(int[] a) { return a == null ? "null" : text(a.length, i -> String.valueOf(a[i])); }
    public static String toString(long[] a) { return a == null ? "null" : text(a.length, i -> String.valueOf(a[i])); }
    public static String toString(float[] a) { return a == null ? "null" : text(a.length, i -> String.valueOf(a[i])); }
    public static String toString(double[] a) { return a == null ? "null" : text(a.length, i -> String.valueOf(a[i])); }
    public static String toString(Object[] a) { return a == null ? "null" : text(a.length, i -> String.valueOf(a[i])); }

    public static int hashCode(boolean[] a) { return a == null ? 0 : hash(a.length, i -> Boolean.hashCode(a[i])); }
    public static int hashCode(byte[] a) { return a == null ? 0 : hash(a.length, i -> Byte.hashCode(a[i])); }
    public static int hashCode(char[] a) { return a == null ? 0 : hash(a.length, i -> Character.hashCode(a[i])); }
    public static int hashCode(short[] a) { return a == null ? 0 : hash(a.length, i -> Short.hashCode(a[i])); }
    public static int hashCode(int[] a) { return a == null ? 0 : hash(a.length, i -> Integer.hashCode(a[i])); }
    public static int hashCode(long[] a) { return a == null ? 0 : hash(a.length, i -> Long.hashCode(a[i])); }
    public static int hashCode(float[] a) { return a == null ? 0 : hash(a.length, i -> Float.hashCode(a[i])); }
    public static int hashCode(double[] a) { return a == null ? 0 : hash(a.length, i -> Double.hashCode(a[i])); }
    public static int hashCode(Object[] a) { return a == null ? 0 : hash(a.length, i -> Objects.hashCode(a[i])); }

    public static boolean equals(boolean[] a, boolean[] b) {
        return a == b || a != null && b != null && a.length == b.length && all(a.length, i -> a[i] == b[i]);
    }
    public static boolean equals(byte[] a, byte[] b) {
        return a == b || a != null && b != null && a.length == b.length && all(a.length, i -> a[i] == b[i]);
    }
    public static boolean equals(char[] a, char[] b) {
        return a == b || a != null && b != null && a.length == b.length && all(a.length, i -> a[i] == b[i]);
    }
    public static boolean equals(short[] a, short[] b) {
        return a == b || a != null && b != null && a.length == b.length && all(a.length, i -> a[i] == b[i]);
    }
    public static boolean equals(int[] a, int[] b) {
        return a == b || a != null && b != null && a.length == b.length && all(a.length, i -> a[i] == b[i]);
    }
    public static boolean equals(long[] a, long[] b) {
        return a == b || a != null && b != null && a.length == b.length && all(a.length, i -> a[i] == b[i]);
    }
    public static boolean equals(float[] a, float[] b) {
        return a == b ||
            a != null && b != null && a.length == b.length && all(a.length, i -> Float.compare(a[i], b[i]) == 0);
    }
    public static boolean equals(double[] a, double[] b) {
        return a == b ||
            a != null && b != null && a.length == b.length && all(a.length, i -> Double.compare(a[i], b[i]) == 0);
    }
    public static boolean equals(Object[] a, Object[] b) {
        return a == b ||
            a != null && b != null && a.length == b.length && all(a.length, i -> Objects.equals(a[i], b[i]));
    }

    public static void sort(byte[] a) { sort(a, 0, a.length); }
    public static void sort(char[] a) { sort(a, 0, a.length); }
    public static void sort(short[] a) { sort(a, 0, a.length); }
    public static void sort(int[] a) { sort(a, 0, a.length); }
    public static void sort(long[] a) { sort(a, 0, a.length); }
    public static void sort(float[] a) { sort(a, 0, a.length); }
    public static void sort(double[] a) { sort(a, 0, a.length); }

    public static void sort(byte[] a, int from, int to) {
        heapSort(from, to, (i, j) -> Byte.compare(a[i], a[j]), (i, j) -> {
            byte kept = a[i];
            a[i] = a[j];
            a[j] = kept;
        });
    }
    public static void sort(char[] a, int from, int to) {
        heapSort(from, to, (i, j) -> Character.compare(a[i], a[j]), (i, j) -> {
            char kept = a[i];
            a[i] = a[j];
            a[j] = kept;
        });
    }
    public static void sort(short[] a, int from, int to) {
        heapSort(from, to, (i, j) -> Short.compare(a[i], a[j]), (i, j) -> {
            short kept = a[i];
            a[i] = a[j];
            a[j] = kept;
        });
    }
    public static void sort(int[] a, int from, int to) {
        heapSort(from, to, (i, j) -> Integer.compare(a[i], a[j]), (i, j) -> {
            int kept = a[i];
            a[i] = a[j];
            a[j] = kept;
        });
    }
    public static void sort(long[] a, int from, int to) {
        heapSort(from, to, (i, j) -> Long.compare(a[i], a[j]), (i, j) -> {
            long kept = a[i];
            a[i] = a[j];
            a[j] = kept;
        });
    }
    public static void sort(float[] a, int from, int to) {
        heapSort(from, to, (i, j) -> Float.compare(a[i], a[j]), (i, j) -> {
            float kept = a[i];
            a[i] = a[j];
            a[j] = kept;
        });
    }
    public static void sort(double[] a, int from, int to) {
        heapSort(from, to, (i, j) -> Double.compare(a[i], a[j]), (i, j) -> {
            double kept = a[i];
            a[i] = a[j];
            a[j] = kept;
        });
    }

    public static int binarySearch(byte[] a, byte key) { return search(a.length, i -> Byte.compare(a[i], key)); }
    public static int binarySearch(char[] a, char key) { return search(a.length, i -> Character.compare(a[i], key)); }
    public static int binarySearch(short[] a, short key) { return search(a.length, i -> Short.compare(a[i], key)); }
    public static int binarySearch(int[] a, int key) { return search(a.length, i -> Integer.compare(a[i], key)); }
    public static int binarySearch(long[] a, long key) { return search(a.length, i -> Long.compare(a[i], key)); }
    public static int binarySearch(float[] a, float key) { return search(a.length, i -> Float.compare(a[i], key)); }
    public static int binarySearch(double[] a, double key) { return search(a.length, i -> Double.compare(a[i], key)); }
    public static int binarySearch(Object[] a, Object key) { return search(a.length, i -> compare(null, a[i], key)); }

    public static void sort(Object[] a) { sortObjects(a, 0, a.length, null); }
    public static <T> void sort(T[] a, Comparator<? super T> order) { sortObjects(a, 0, a.length, order); }
    public static String deepToString(Object[] a) { return deepText(a); }

    private static String deepText(Object a) {
        if (a instanceof Object[]) return text(((Object[])a).length, i -> deepText(((Object[])a)[i]));
        if (a instanceof boolean[]) return toString((boolean[])a);
        if (a instanceof byte[]) return toString((byte[])a);
        if (a instanceof char[]) return toString((char[])a);
        if (a instanceof short[]) return toString((short[])a);
        if (a instanceof int[]) return toString((int[])a);
        if (a instanceof long[]) return toString((long[])a);
        if (a instanceof float[]) return toString((float[])a);
        if (a instanceof double[]) return toString((double[])a);
        return String.valueOf(a);
    }

    private static int span(int from, int to) {
        if (from > to) throw new IllegalArgumentException(from + " > " + to);
        return to - from;
    }

    private static Object copy(Object array, int arrayLength, int from, int length) {
        Object copy = Vm.newArrayLike(array, length);
        System.arraycopy(array, from, copy, 0, Math.min(length, arrayLength - from));
        return copy;
    }

    private static String text(int length, IntFunction<String> element) {
        StringJoiner text = new StringJoiner(", ", "[", "]");
        for (int i = 0; i < length; i++) text.add(element.apply(i));
        return text.toString();
    }

    private static int hash(int length, IntUnaryOperator element) {
        int sum = 1;
        for (int i = 0; i < length; i++) sum = sum * 31 + element.applyAsInt(i);
        return sum;
    }

    private static boolean all(int length, IntPredicate holds) {
        for (int i = 0; i < length; i++)
            if (!holds.test(i)) return false;
        return true;
    }

    private static int search(int length, IntUnaryOperator againstKey) {
        int low = 0, high = length - 1;
        while (low <= high) {
            int middle = low + high >>> 1, order = againstKey.applyAsInt(middle);
            if (order == 0) return middle;
            if (order < 0)
                low = middle + 1;
            else
                high = middle - 1;
        }
        return -low - 1;
    }

    private interface Swap {
        void swap(int i, int j);
    }

    /** In place, like a JVM's sort of primitives: it needs no second array. */
    private static void heapSort(int from, int to, IntBinaryOperator order, Swap array) {
        int count = span(from, to);
        for (int unbuilt = count / 2; count > 1;) {
            if (unbuilt > 0)
                unbuilt--;
            else
                array.swap(from, from + --count);
            for (int parent = unbuilt, child; parent < count / 2; parent = child) {
                child = 2 * parent + 1;
                if (child + 1 < count && order.applyAsInt(from + child, from + child + 1) < 0) child++;
                if (order.applyAsInt(from + parent, from + child) >= 0) break;
                array.swap(from + parent, from + child);
            }
        }
    }

    /** A null order is the natural one. */
    static int compare(Comparator<?> order, Object a, Object b) {
        return order == null ? ((Comparable<Object>)a).compareTo(b) : ((Comparator<Object>)order).compare(a, b);
    }

    /** Stable, with a buffer of half the length. */
    static void sortObjects(Object[] a, int from, int to, Comparator<?> order) {
        if (to - from > 1) mergeSort(a, from, to, order, new Object[(to - from) / 2]);
    }

    private static void mergeSort(Object[] a, int from, int to, Comparator<?> order, Object[] buffer) {
        int half = (to - from) / 2, right = from + half;
        if (half == 0) return;
        mergeSort(a, from, right, order, buffer);
        mergeSort(a, right, to, order, buffer);
        System.arraycopy(a, from, buffer, 0, half);
        for (int left = 0; left < half; from++)
            a[from] = right < to && compare(order, a[right], buffer[left]) < 0 ? a[right++] : buffer[left++];
    }

    private static final class ArrayView<E> extends AbstractList<E> {
        private final E[] array;

        ArrayView(E[] array) { this.array = array; }

        public int size() { return array.length; }
        public E get(int index) { return array[index]; }

        public E set(int index, E element) {
            E replaced = array[index];
            array[index] = element;
            return replaced;
        }
    }
}
