/** Many short-lived trees around one that lives long. */
public class BinaryTrees {
    private static final class Tree {
        final Tree left, right;

        Tree(int depth) {
            left = depth > 0 ? new Tree(depth - 1) : null;
            right = depth > 0 ? new Tree(depth - 1) : null;
        }

        int size() { return left == null ? 1 : 1 + left.size() + right.size(); }
    }

    public static void main(String[] args) {
        int deepest = args.length > 0 ? Integer.parseInt(args[0]) : 10;
        Tree lasting = new Tree(deepest);
        for (int depth = 4; depth <= deepest; depth += 3) {
            int rounds = 1 << (deepest - depth + 2), nodes = 0;
            for (int i = 0; i < rounds; i++) nodes += new Tree(depth).size();
            System.out.printf("%4d trees of depth %-2d have %d nodes\n", rounds, depth, nodes);
        }
        System.out.println("the lasting tree has " + lasting.size() + " = " + (int) (Math.pow(2, deepest + 1) - 1));
    }
}
