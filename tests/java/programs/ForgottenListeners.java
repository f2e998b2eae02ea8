import java.util.*;

/** A listener that is never removed keeps its whole window alive. */
public class ForgottenListeners {
    interface Listener { void changed(String event); }

    static final List<Listener> LISTENERS = Collections.synchronizedList(new ArrayList<>());

    static class Window implements AutoCloseable {
        private static int opened;
        private final int id = ++opened;
        private final int[] pixels = new int[1000];
        private final Listener listener = event -> System.out.printf("window %d (%d pixels) hears %s%n", id, pixels.length, event);

        Window() { LISTENERS.add(listener); }
        @Override public void close() { LISTENERS.remove(listener); }
    }

    public static void main(String[] args) {
        new Window();
        try (Window tidy = new Window()) {
            LISTENERS.forEach(listener -> listener.changed("first"));
        }
        System.gc();
        for (Listener listener : LISTENERS) listener.changed("second");
    }
}
