import java.util.ArrayList;
import java.util.List;

/** A list that is never emptied fills the heap; once it is dropped, the program goes on. */
public class FillTheHeap {
    static class Filler {
        private final long[] payload = new long[500];
    }

    public static void main(String[] args) {
        List<Filler> list = new ArrayList<Filler>();
        try {
            while (true) {
                list.add(new Filler());
            }
        } catch (OutOfMemoryError e) {
            list = null;
            System.out.println("Caught " + e.getClass().getSimpleName() + ", an Error: " + (e instanceof VirtualMachineError));
        } finally {
            System.out.println("finally runs, with room for " + new byte[100_000].length + " bytes");
        }
    }
}
