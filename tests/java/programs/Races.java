/** Threads race on statics, fields and arrays with no lock. Whatever they read must be a whole, valid object. */
public class Races {
    static class Cell {
        Object link;
        long wide;
    }

    static Object shared = new Cell();
    static long wide;
    static Object[] cells = new Object[16];
    static long[] numbers = new long[16];

    static void race(int seed) {
        for (int i = 0; i < 5000; i++) {
            Cell cell = new Cell();
            Cell other = (Cell)shared;
            cell.link = numbers.clone();
            other.link = cells[(i + seed) % 16];
            other.wide = wide++;
            shared = cells[i % 16] = cell;
            numbers[i % 16] = other.hashCode();
            System.arraycopy(cells, 0, cells, 1, 15);
            System.arraycopy(numbers, 1, numbers, 0, 15);
            Object link = other.link;
            if (link != null && !(link instanceof Cell || link instanceof long[])) System.out.println("damaged");
            other.link = null;
        }
    }

    public static void main(String[] args) throws InterruptedException {
        Thread first = new Thread(() -> race(1)), second = new Thread(() -> race(2));
        first.start();
        second.start();
        race(3);
        first.join();
        second.join();
        System.out.println(shared.getClass().getName());
    }
}
