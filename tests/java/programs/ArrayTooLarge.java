/** One request that can never fit fails at once, and harms nothing. */
public class ArrayTooLarge {
    public static void main(String[] args) {
        for (int size : new int[] {10, Integer.MAX_VALUE / 2, Integer.MAX_VALUE, -1}) {
            try {
                System.out.format("%,d longs: ", size);
                System.out.println(new long[size].length == size ? "fine" : "odd");
            } catch (OutOfMemoryError | NegativeArraySizeException e) {
                System.out.println(e);
            }
        }
    }
}
