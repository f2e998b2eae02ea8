//JAVA_OPTIONS -XX:+UseSerialGC -Xmx11m -Xms8m -Xmn3m -XX:SurvivorRatio=3 -XX:TargetSurvivorRatio=10 -XX:MarkSweepDeadRatio=0 -XX:MarkSweepAlwaysCompactCount=1
import java.util.*;

public class ListHash {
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
        renew(3, 7);
        renew(2, 1);
        put(6, blocks(776, 2000));
        put(7, blocks(1243, 100));
        put(7, new int[1187]);
        renew(3, 1);
        put(1, text(6063));
        put(2, list(17066));
        churn(210, 18000);
        churn(16112, 200);
        put(4, blocks(975, 2000));
        System.gc();
        put(4, list(132));
        churn(16372, 200);
        put(5, text(17066));
        churn(22201, 200);
        put(4, new byte[280817]);
        churn(149, 18000);
        renew(0, 1);
        churn(12322, 200);
        put(6, new long[289788]);
        put(7, list(2051));
        churn(575, 4000);
        put(5, new byte[1383842]);
        put(6, new Object[6995]);
        put(4, blocks(913, 500));
        put(4, new int[522904]);
        put(0, blocks(2367, 100));
        put(6, blocks(731, 100));
        put(6, blocks(577, 2000));
        put(4, new byte[423013]);
        churn(2840, 200);
        churn(1435, 1000);
        churn(167, 4000);
        for (int slot = 0; slot < keep.length; slot++) sum = sum * 31 + digest(keep[slot ^ flip]);
    }

    static void compute(int i, long l, double d) {
        try { System.out.println((((Integer.MIN_VALUE - 0.1f) % (Long.MAX_VALUE & i)) + ((-1 << 'x') < (-784032672.054 - -136373651.102) ? (i << -1) : ((short) 0.1f)))); }
        catch (ArithmeticException e) { System.out.println(e); }
        try { System.out.println((((float) ((byte) 0.1f)) + (('x' * i) < (d - Integer.MIN_VALUE) ? (0.1f - 33) : (2145851030 == 33 ? 0.1f : d)))); }
        catch (ArithmeticException e) { System.out.println(e); }
        try { System.out.println(((i += (1e-7 * l)) >= (((float) l) % (i *= Integer.MIN_VALUE)) ? (('x' >> 33) - ('x' - -1)) : ((char) (l += 441527930.401)))); }
        catch (ArithmeticException e) { System.out.println(e); }
        try { System.out.println((((int) ((short) Integer.MIN_VALUE)) == ((2037471414 * 1e-7) / (l ^ 'x')) ? ((i - -1) == (-1 + 1e-7) ? (Long.MAX_VALUE >= Integer.MIN_VALUE ? Integer.MIN_VALUE : Integer.MIN_VALUE) : (33 >= l ? 178067656 : 234846873)) : ((char) ('x' < 2067898069 ? 'x' : Integer.MIN_VALUE)))); }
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
        compute(-88, 1534463855929284198L, 2.9931);
    }
}
