/** Each += copies the whole string; a builder grows by doubling. */
public class ConcatenationInALoop {
    public static void main(String[] args) {
        String text = "";
        StringBuilder builder = new StringBuilder();
        int capacity = 0;
        for (int i = 0; i < 300; i++) {
            text += i + ",";
            builder.append(i).append(',');
            if (builder.capacity() != capacity) System.out.print((capacity = builder.capacity()) + " ");
        }
        System.out.println();
        System.out.println(text.contentEquals(builder) + " " + text.length() + " " + text.substring(text.lastIndexOf("298")));
        System.out.println(String.join("|", text.substring(0, 9).split(",")).replace('|', '-') + " " + text.getBytes().length);
    }
}
