//JAVA_OPTIONS -Xmx128k

/** Keeps as many objects alive as its argument says, prints a line, and then replaces twigs for ever. */
public class Orchard {
    static class Twig {
        Twig left, right;
    }

    static Twig grow(int twigs) {
        if (twigs == 0) return null;
        Twig twig = new Twig();
        twig.left = grow(twigs / 2);
        twig.right = grow((twigs - 1) / 2);
        return twig;
    }

    public static void main(String[] args) {
        Twig[] trees = new Twig[(args.length > 0 ? Integer.parseInt(args[0]) : 1000) / 10];
        for (int i = 0; i < trees.length; i++) trees[i] = grow(10);
        System.out.println("Grown");
        for (int i = 0; ; i = (i + 37) % trees.length) trees[i].left = grow(5);
    }
}
