import java.util.Iterator;
import java.util.function.*;

/** Erasure with its casts and bridges, inference, lambdas and method references. */
public class LanguageGenerics {
    interface Order<T> {
        int compare(T a, T b);

        static <T, K extends Comparable<? super K>> Order<T> by(Function<? super T, ? extends K> key) {
            return (a, b) -> key.apply(a).compareTo(key.apply(b));
        }
        default Order<T> reversed() { return (a, b) -> compare(b, a); }
    }

    interface Task<V> { V call() throws Exception; }
    interface Text extends Function<String, String> { String apply(String text); }

    static class Chain<E> implements Iterable<E> {
        class Link {
            E item;
            Link next;
        }

        Link head;

        @SafeVarargs
        static <E> Chain<E> of(E... items) {
            Chain<E> chain = new Chain<>();
            for (int i = items.length; i-- > 0; ) chain.push(items[i]);
            return chain;
        }

        void push(E item) {
            Link link = new Link();
            link.item = item;
            link.next = head;
            head = link;
        }

        public Iterator<E> iterator() {
            return new Iterator<E>() {
                Link at = head;
                public boolean hasNext() { return at != null; }
                public E next() {
                    E item = at.item;
                    at = at.next;
                    return item;
                }
            };
        }

        <R> Chain<R> map(Function<? super E, ? extends R> function) {
            Chain<R> result = new Chain<>();
            for (E item : this) result.push(function.apply(item));
            return result;
        }

        <R> R fold(R start, BiFunction<R, E, R> step) {
            for (E item : this) start = step.apply(start, item);
            return start;
        }

        E least(Order<? super E> order) {
            return fold(head.item, (a, b) -> order.compare(a, b) <= 0 ? a : b);
        }
    }

    static class Size implements Comparable<Size> {
        final int bytes;
        Size(int bytes) { this.bytes = bytes; }
        int bytes() { return bytes; }
        public int compareTo(Size other) { return bytes - other.bytes; }
        public String toString() { return bytes + "B"; }
        Supplier<String> plain() { return super::toString; }
    }

    static class Source<T> {
        T value;
        public T get() { return value; }
    }
    interface Named { String get(); }
    static class Name extends Source<String> implements Named {}

    static <T extends Number & Comparable<T>> double larger(T a, T b) { return (a.compareTo(b) > 0 ? a : b).doubleValue(); }
    @SuppressWarnings("unchecked")
    static <T> T trust(Object value) { return (T) value; }
    static <X extends Throwable> void raise(Supplier<? extends X> maker) throws X { throw maker.get(); }
    static String submit(Runnable task) { return "Runnable"; }
    static <V> String submit(Task<V> task) { return "Task"; }
    static void show(Object value) { System.out.println(value); }

    @SuppressWarnings({"unchecked", "rawtypes"})
    public static void main(String[] args) {
        Chain<String> words = Chain.of("eden", "survivor", "old");
        show(words.head.next.item.length() + words.map(word -> word.length()).map(n -> n * 2).fold(0, Integer::sum));
        show(words.least(Order.by(word -> word.length())) + words.least(Order.by(String::length).reversed()) + words.least(String::compareTo));
        show(words.map(String::length).map(Size::new).least(Order.by(size -> size)).bytes());
        for (long length : words.map(String::length)) show(length);
        show(larger(3, 9) + " " + LanguageGenerics.<Long>larger(5L, 2L) + " " + Chain.of(1, 2.5).head.item.intValue());

        Chain raw = words;
        raw.push(5);
        Object harmless = words.head.item;
        try {
            show(words.head.item.length());
        } catch (ClassCastException e) {
            show("polluted by " + harmless);
        }
        try {
            ((Comparable) new Size(1)).compareTo("text");
        } catch (ClassCastException e) {
            show("bridge");
        }
        int trusted = trust(7);
        Name name = new Name();
        name.value = "inherited";
        name.value += trusted;
        show(((Named) name).get());

        Function<Integer, Function<Integer, IntBinaryOperator>> curried = a -> b -> (c, d) -> a * b + c * d + trusted;
        IntFunction<int[][]> maker = int[][]::new;
        ToIntFunction<Size> bytes = Size::bytes;
        Supplier<Chain<Size>> empty = Chain::new;
        Function<String, String> text = (Text) String::trim;
        StringBuilder log = new StringBuilder();
        Consumer<Object> append = log::append;
        append.accept(curried.apply(2).apply(3).applyAsInt(4, 5));
        append.accept(text.apply(" x ") + maker.apply(2).length + bytes.applyAsInt(new Size(8)) + empty.get().head);
        Supplier<Object> either = args.length > 0 ? () -> "many" : Object[].class::getName;
        show(log + " " + either.get() + " " + new Size(1).plain().get().startsWith("LanguageGenerics$Size@"));
        show(submit(() -> show("")) + submit(() -> log.length()) + submit(() -> {}) + submit(() -> { return 1; }) + submit(() -> 2));

        Runnable[] same = new Runnable[2];
        for (int i = 0; i < 2; i++) same[i] = () -> {};
        show(same[0] == same[1]);
        try {
            String missing = null;
            Supplier<Integer> early = missing::length;
        } catch (NullPointerException e) {
            raise(() -> new IllegalStateException("never caught") { { show("raised"); System.exit(0); } });
        }
    }
}
