//JAVA_OPTIONS -Xms64m -Xmx64m -Xmn16m
import java.lang.ref.WeakReference;

/** Listeners that are known weakly, of which most die young: the discovery and clearing of References. */
public class WeakListeners {
    static class Listener {
        long[] heard = new long[10];
    }

    public static void main(String[] args) {
        int scale = args.length > 0 ? Integer.parseInt(args[0]) : 1;
        Object[] registry = new Object[10000 * scale];
        Listener[] wanted = new Listener[registry.length / 10];
        for (int i = 0; i < 2000000 * scale; i++) {
            Listener listener = new Listener();
            listener.heard[0] = i;
            registry[i % registry.length] = new WeakReference<>(listener);
            if (i % 10 == 0) wanted[i % registry.length / 10] = listener;
        }
        long sum = 0;
        for (int i = 0; i < wanted.length; i++)
            if (((WeakReference<?>) registry[10 * i]).get() == wanted[i]) sum += wanted[i].heard[0];
        System.out.println(sum);
    }
}
