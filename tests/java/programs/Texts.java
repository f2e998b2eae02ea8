import java.util.Arrays;

/** Strings, builders and formatting. */
public class Texts {
    static void show(String format, Object... arguments) {
        try {
            System.out.printf(format + "%n", arguments);
        } catch (IllegalArgumentException e) {
            System.out.println(e);
        }
    }

    public static void main(String[] args) {
        String text = "  Eden, survivor;old  ";
        System.out.println(text.trim().toUpperCase() + text.indexOf("or") + text.lastIndexOf('o') +
                           text.replace("o", "00") + "ab".replace("", "-") + text.hashCode() + " "
                           + "a".compareTo("ab") + "Old".equalsIgnoreCase("oLD"));
        for (String separator : new String[] {",", "\\s+", "[,;] ?", "", "\\.", "[a-e]", "or;"})
            System.out.println(Arrays.toString(text.split(separator)) + Arrays.toString(text.split(separator, 2)));
        System.out.println(String.join("/", "a", "b") + " "
                           + "新生代 é \uD83D\uDE00 \uD83D!".getBytes().length + " " + new String("老年代".getBytes()) +
                           " \uD83D\uDE00 \uD83D! " + new String(new byte[] {65, -1, 66}));
        StringBuilder builder = new StringBuilder();
        for (int i = 0; i < 40; i++) builder.append(i % 10);
        System.out.println(
            builder.capacity() + " " +
            builder.delete(3, 35).insert(2, 1.5).reverse().deleteCharAt(0).append(Long.MIN_VALUE).append((Object)null));
        System.out.println(new StringBuffer("x").append(1).append('c').append(2.5f).append("s").reverse());
        show("%5d|%-5d|%05d|%+d|%,d|%(d|%,010d", 42, 42, -42, 42, -1234567L, -5, 12345);
        show("%x|%X|%#x|%o|%08x|%x", 255, 255L, 255, 8, -1, (byte)-1);
        show("%s|%10s|%-10s|%.2s|%S|%b|%b|%c|%d", "a", "b", null, "long", "up", null, "x", 'c', null);
        show("%2$s %1$s %<s %s %%", "one", "two");
        for (double value : new double[] {0, -0.0, 0.125, 0.005, 0.0004, 9.995, 99.5, -1234567.891, 1e21, 1.5e-7,
                                          Double.NaN, -1 / 0.0})
            show("%f|%.2f|%.0f|%,.1f|%10.3f|%08.2f|%.2e", value, value, value, value, value, value, value);
        show("%.3f", 0.1f);
        show("%d", "text");
        show("%s %s", 1);
        show("%q", 1);
        try {
            "abc".substring(2, 7);
        } catch (IndexOutOfBoundsException e) {
            System.out.println(e);
        }
    }
}
