//JAVA_OPTIONS -Xms64m -Xmx64m -Xmn16m
import java.util.Random;

/** An immutable search tree, of which each change copies a path: young objects that point into Old, and no dirty cards. */
public class SearchTree {
    static class Node {
        final Node left, right;
        final int key, visits;

        Node(Node left, Node right, int key, int visits) {
            this.left = left;
            this.right = right;
            this.key = key;
            this.visits = visits;
        }
    }

    static Node visit(Node node, int key) {
        if (node == null) return new Node(null, null, key, 1);
        if (key < node.key) return new Node(visit(node.left, key), node.right, node.key, node.visits);
        if (key > node.key) return new Node(node.left, visit(node.right, key), node.key, node.visits);
        return new Node(node.left, node.right, key, node.visits + 1);
    }

    static long weigh(Node node) {
        return node == null ? 0 : (long) node.key * node.visits + weigh(node.left) + weigh(node.right);
    }

    public static void main(String[] args) {
        int scale = args.length > 0 ? Integer.parseInt(args[0]) : 1;
        Random random = new Random(5);
        Node root = null;
        for (int i = 0; i < 400000 * scale; i++) root = visit(root, random.nextInt(300000 * scale));
        System.out.println(weigh(root));
    }
}
