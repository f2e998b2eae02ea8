import java.util.*;

/** The same random operations on every collection, with the order of iteration. */
public class Containers {
    static void exercise(List<Integer> list) {
        Random random = new Random(1);
        for (int i = 0; i < 600; i++) {
            list.add(random.nextInt(list.size() + 1), random.nextInt(300));
            if (i % 3 == 0) list.remove(Integer.valueOf(random.nextInt(300)));
            if (i % 7 == 6) list.set(random.nextInt(list.size() - 1), list.remove(0) + list.lastIndexOf(5));
        }
        list.removeIf(n -> n % 3 != 0);
        for (ListIterator<Integer> each = list.listIterator(list.size()); each.hasPrevious();)
            if (each.previous() % 2 == 0) each.remove();
        list.subList(2, 40).clear();
        Collections.shuffle(list, random);
        System.out.println(list.hashCode() + " " + list.equals(new ArrayList<>(list)) + " " + Collections.max(list));
        list.sort(Comparator.comparing((Integer n) -> n % 10).reversed());
        System.out.println(list);
        attempt(() -> list.get(1000));
        attempt(() -> {
            for (int n : list) list.add(n);
        });
    }

    static void exercise(Map<String, Integer> map) {
        Random random = new Random(2);
        for (int i = 0; i < 3000; i++) {
            map.merge("k" + random.nextInt(200), 1, Integer::sum);
            map.remove("k" + random.nextInt(400));
            map.get("k" + random.nextInt(200));
        }
        map.values().removeIf(n -> n < 4);
        map.keySet().remove("k7");
        System.out.println(map + " " + map.hashCode() + " " + map.equals(new HashMap<>(map)) + " " +
                           map.getOrDefault("none", -1) + " " + new HashSet<>(map.values()) +
                           new LinkedHashSet<>(map.values()));
        attempt(() -> {
            for (String key : map.keySet()) map.remove(key);
        });
        map.clear();
        System.out.println(map.computeIfAbsent("a", String::length) + " " + map.entrySet());
    }

    static void exercise(Deque<Integer> deque) {
        for (int i = 0; i < 100; i++) {
            deque.push(i);
            deque.offer(-i);
            if (i % 3 == 0) deque.add(deque.pop() + deque.removeLast());
        }
        deque.removeIf(n -> n % 11 != 0);
        System.out.println(deque + " " + deque.peekLast());
        deque.clear();
        attempt(deque::pop);
    }

    static void attempt(Runnable action) {
        try {
            action.run();
        } catch (RuntimeException e) {
            System.out.println(e);
        }
    }

    public static void main(String[] args) {
        exercise(new ArrayList<>());
        exercise((List<Integer>)new LinkedList<Integer>());
        exercise(new Vector<>());
        exercise(new HashMap<>());
        exercise(new Hashtable<>());
        exercise(new LinkedHashMap<>());
        exercise(new LinkedHashMap<String, Integer>(16, 0.75f, true) {
            protected boolean removeEldestEntry(Map.Entry<String, Integer> eldest) {
                return size() > 120;
            }
        });
        exercise(new ArrayDeque<>());
        exercise((Deque<Integer>)new LinkedList<Integer>());

        Stack<String> stack = new Stack<>();
        stack.push("a");
        stack.push("b");
        System.out.println(stack.search("a") + stack.pop() + stack.pop());
        attempt(stack::peek);

        int[] numbers = {5, -1, 9, 3, 3, 0, 12, 7};
        Arrays.sort(numbers);
        System.out.println(Arrays.toString(Arrays.copyOfRange(numbers, 2, 10)) + Arrays.binarySearch(numbers, 4) + " " +
                           Arrays.hashCode(numbers) + Arrays.equals(numbers, numbers.clone()) +
                           Arrays.deepToString(new int[][] {{1}, null}));
        for (int from = 0; from < 17; from += 4) {
            byte[] bytes = new byte[40];
            for (int i = 0; i < bytes.length; i++) bytes[i] = (byte)i;
            System.arraycopy(bytes, from, bytes, 8, 21);
            System.out.println(Arrays.hashCode(bytes));
        }
        String[] words = Arrays.asList("c", "a", "b").toArray(new String[0]);
        Arrays.sort(words);
        attempt(() -> System.arraycopy(new Object[] {"z", 1}, 0, words, 0, 2));
        attempt(() -> System.arraycopy(numbers, 0, words, 0, 1));
        attempt(() -> System.arraycopy(numbers, 1, numbers, 0, Integer.MAX_VALUE));
        System.out.println(Arrays.toString(words));
    }
}
