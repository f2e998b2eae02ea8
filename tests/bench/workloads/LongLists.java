//JAVA_OPTIONS -Xms64m -Xmx64m -Xmn16m

/** Queues as long linked lists: a chain gives workers nothing to share, and a prefetcher nothing to look ahead to. */
public class LongLists {
    static class Link {
        Link next;
        long value;
    }

    public static void main(String[] args) {
        int scale = args.length > 0 ? Integer.parseInt(args[0]) : 1;
        Link[] heads = new Link[3], tails = new Link[3];
        for (int q = 0; q < 3; q++) heads[q] = tails[q] = new Link();
        long sum = 0;
        for (int i = 0; i < 5000000 * scale; i++) {
            int q = i % 3;
            Link link = new Link();
            link.value = i;
            tails[q] = tails[q].next = link;
            if (i < 600000 * scale) continue;
            Link first = heads[q];
            heads[q] = first.next;
            first.next = null;
            sum += first.value;
        }
        System.out.println(sum);
    }
}
