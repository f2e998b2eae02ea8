/** A call that is refused says why, and leaves its receiver as it was. */
public class RefusedArguments {
    enum Colour { RED }

    public static void main(String[] args) {
        try {
            Colour.valueOf("BLUE");
        } catch (IllegalArgumentException e) {
            System.out.println(e.getMessage());
        }
        StringBuilder text = new StringBuilder("abc");
        for (int[] range : new int[][] {{0, 3}, {-1, 1}, {0, -1}}) {
            try {
                text.append(new char[] {'x', 'y'}, range[0], range[1]);
            } catch (IndexOutOfBoundsException e) {
                System.out.println(text.length() + " " + text);
            }
        }
    }
}
