/** Which boxes are shared, and which are new objects. */
public class BoxIdentity {
    public static void main(String[] args) {
        Integer a = 1, b = 2, c = 3, d = 3, e = 321, f = 321;
        Long g = 3L;
        System.gc();
        System.out.println((c == d) + " " + (e == f) + " " + (c == (a + b)) + " " + c.equals(a + b));
        System.out.println((g == (a + b)) + " " + g.equals(a + b) + " " + (new Integer(3) == c) + " " + (Integer.valueOf("3") == c));
        Character x = 'x', y = 'x';
        Double p = 1.0, q = 1.0;
        Boolean yes = true;
        System.out.println((x == y) + " " + (p == q) + " " + (yes == Boolean.TRUE));
        Long sum = 0L;
        for (long i = 0; i < 20_000; i++) sum += i;
        System.out.println(sum + " " + Long.toBinaryString(sum) + " " + Integer.BYTES + " " + Long.SIZE);
    }
}
