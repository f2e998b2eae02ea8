//JAVA_OPTIONS -Xms64m -Xmx64m -Xmn16m

/** Deep recursion with objects in every frame: most of what a collection finds, it finds from the roots. */
public class DeepStacks {
    static class Frame {
        Frame caller;
        int[] locals;
    }

    static long descend(Frame caller, int depth, int churn) {
        Frame frame = new Frame();
        frame.caller = caller;
        frame.locals = new int[4 + depth % 9];
        frame.locals[0] = depth;
        long sum = 0;
        for (int i = 0; i < churn; i++) sum += new long[6].length;
        if (depth > 0) sum += descend(frame, depth - 1, churn);
        return sum + frame.locals[0];
    }

    public static void main(String[] args) {
        int scale = args.length > 0 ? Integer.parseInt(args[0]) : 1;
        long sum = 0;
        for (int round = 0; round < 200 * scale; round++) sum += descend(null, 3000, 8);
        System.out.println(sum);
    }
}
