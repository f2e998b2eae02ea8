/** How many strings are there, and which of them are the same object? */
public class StringPool {
    static final String HALF = "col";

    public static void main(String[] args) {
        String literal = "collector";
        String half = "col";
        final String constantHalf = "col";
        System.out.println((literal == HALF + "lector") + " " + (literal == constantHalf + "lector") + " " + (literal == half + "lector"));
        String copy = new String("collector");
        System.out.println((copy == literal) + " " + (copy.intern() == literal) + " " + (copy.intern() == copy));

        String first = new String("nur") + new String("sery");
        first.intern();
        System.gc();
        System.out.println(first == "nursery");

        String second = new String("ten") + new String("ured");
        String earlier = "tenured";
        System.out.println((second.intern() == second) + " " + (second.intern() == earlier));

        for (int i = 0; i < 30_000; i++) ("dead" + i).intern();
        System.out.println(literal.substring(0) == literal && literal.concat("") == literal);
    }
}
