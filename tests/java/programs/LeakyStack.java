import java.util.Arrays;
import java.util.EmptyStackException;
import java.util.Objects;

/** A stack that forgets to clear a popped slot keeps the object alive. */
public class LeakyStack<E> {
    private Object[] elements = new Object[2];
    private int size;
    private final boolean clears;

    LeakyStack(boolean clears) { this.clears = clears; }

    void push(E element) {
        if (elements.length == size) elements = Arrays.copyOf(elements, 2 * size + 1);
        elements[size++] = Objects.requireNonNull(element, "element");
    }

    @SuppressWarnings("unchecked")
    E pop() {
        if (size == 0) throw new EmptyStackException();
        E result = (E) elements[--size];
        if (clears) elements[size] = null;
        return result;
    }

    public static void main(String[] args) {
        for (boolean clears : new boolean[] {false, true}) {
            LeakyStack<Integer> stack = new LeakyStack<>(clears);
            for (int i = 0; i < 5; i++) stack.push(i);
            try {
                while (true) System.out.print(stack.pop() + " ");
            } catch (EmptyStackException e) {
                System.gc();
                System.out.println(Arrays.toString(stack.elements));
            }
        }
    }
}
