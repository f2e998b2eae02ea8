//JAVA_OPTIONS -XX:+UseParallelGC -XX:-UseParallelOldGC -Xmx8m -Xms8m -Xmn3m -XX:MaxTenuringThreshold=5 -XX:ParallelGCThreads=1 -XX:-UseAdaptiveSizePolicy
import java.util.*;

public class CardOrderParallel {
    static byte[] ballast = new byte[0];
    static Object[] keep = new Object[8];
    static int flip, step;
    static long sum;

    static class Node {
        Node left, right;
        int value;
    }

    static void put(int slot, Object value) {
        keep[slot ^ flip] = value;
        step++;
    }

    static void churn(int count, int size) {
        for (int i = 0; i < count; i++) sum += new byte[size].length;
    }

    static Object blocks(int count, int size) {
        byte[][] all = new byte[count][];
        for (int i = 0; i < count; i++) (all[i] = new byte[size])[0] = (byte) i;
        return all;
    }

    static void renew(int slot, int stride) {
        if (!(keep[slot ^ flip] instanceof byte[][])) return;
        byte[][] all = (byte[][]) keep[slot ^ flip];
        for (int i = 0; i < all.length; i += stride) (all[i] = all[i].clone())[0]++;
    }

    static Node tree(int depth) {
        Node node = new Node();
        node.value = depth;
        if (depth > 0) node.left = tree(depth - 1);
        if (depth > 1) node.right = tree(depth - 1);
        return node;
    }

    static Object list(int count) {
        List<Integer> list = new ArrayList<>();
        for (int i = 0; i < count; i++) list.add(1000 + i);
        return list;
    }

    static Object map(int count) {
        Map<Integer, int[]> map = new HashMap<>();
        for (int i = 0; i < count; i++) map.put(1000 + i * 7, new int[] {i});
        return map;
    }

    static Object text(int count) {
        StringBuilder text = new StringBuilder();
        for (int i = 0; i < count; i++) text.append(i).append(',');
        return text.toString();
    }

    static long digest(Object value) {
        long hash = 1;
        if (value instanceof Node) return ((Node) value).value + 3 * digest(((Node) value).left) + digest(((Node) value).right);
        if (value instanceof byte[][]) for (byte[] block : (byte[][]) value) hash = hash * 31 + block[0];
        if (value instanceof Map) for (Object each : ((Map<?, ?>) value).values()) hash = hash * 31 + ((int[]) each)[0];
        return value instanceof List || value instanceof String ? value.hashCode() : hash;
    }

    static void work() {
        put(0, blocks(11319, 100));
        put(2, blocks(1504, 100));
        churn(93, 4000);
        churn(12012, 200);
        renew(5, 7);
        churn(187, 4000);
        put(0, blocks(3, 2000));
        renew(2, 2);
        put(4, new byte[98403]);
        churn(170, 18000);
        put(3, tree(9));
        churn(667, 4000);
        put(4, blocks(4, 2000));
        put(2, new long[39809]);
        churn(12063, 200);
        put(5, tree(13));
        churn(15595, 200);
        put(0, blocks(9, 2000));
        churn(62, 18000);
        renew(7, 2);
        churn(618, 4000);
        put(7, blocks(18, 500));
        put(0, new long[169940]);
        churn(2598, 1000);
        churn(6193, 200);
        churn(907, 1000);
        put(0, new long[59790]);
        put(1, null);
        put(1, list(17066));
        churn(1303, 1000);
        put(0, list(10187));
        churn(1801, 1000);
        churn(19, 18000);
        put(7, blocks(1, 2000));
        put(4, tree(14));
        churn(123, 18000);
        churn(1843, 1000);
        put(1, null);
        churn(550, 4000);
        churn(15, 18000);
        for (int slot = 0; slot < keep.length; slot++) sum = sum * 31 + digest(keep[slot ^ flip]);
    }

    static void compute(int i, long l, double d) {
        try { System.out.println((((char) ((byte) 805304168)) | ((l -= 0.1f) == (i -= d) ? ((long) Long.MAX_VALUE) : ((short) Integer.MIN_VALUE)))); }
        catch (ArithmeticException e) { System.out.println(e); }
        try { System.out.println((((979890122 + 810478937.294) == (Long.MAX_VALUE >= l ? d : l) ? (Long.MAX_VALUE - i) : ((long) -1)) == ((i >= 1e-7 ? 966611536 : 33) % (l >> 2003720486)) ? ((int) (-1 % 147888223.904)) : ((float) ('x' % 83252)))); }
        catch (ArithmeticException e) { System.out.println(e); }
        try { System.out.println((((i -= -458422498.507) >> (33 - 293906223)) / (i -= (Integer.MIN_VALUE - 33)))); }
        catch (ArithmeticException e) { System.out.println(e); }
        try { System.out.println((l += ((char) (0.1f % 1810244969)))); }
        catch (ArithmeticException e) { System.out.println(e); }
    }

    public static void main(String[] args) {
        if (args.length > 0) ballast = new byte[Integer.parseInt(args[0])];
        if (args.length > 0) flip = Integer.parseInt(args[2]);
        digest(tree(0)); digest(list(1)); digest(map(1)); digest(text(1)); digest(blocks(1, 1)); // loads classes
        System.gc();
        if (args.length > 0) ballast[0] = (byte) new byte[Integer.parseInt(args[1])].length;
        try {
            work();
        } catch (OutOfMemoryError error) {
            sum = -step;
        }
        keep = null;
        System.gc();
        System.out.println(sum < 0 && sum == -step ? "out of memory after step " + step : "sum " + sum);
        compute(-83, 3332548604553722396L, -4.3236);
    }
}
