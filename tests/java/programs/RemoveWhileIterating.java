import java.util.*;

/** Expiring cache entries the wrong way and the right ways. */
public class RemoveWhileIterating {
    public static void main(String[] args) {
        Map<String, Integer> ages = new HashMap<>();
        for (int i = 0; i < 8; i++) ages.put("session" + i, i);
        try {
            for (String key : ages.keySet()) ages.remove(key);
        } catch (ConcurrentModificationException e) {
            System.out.println("stopped at " + ages.size());
        }
        for (Iterator<Map.Entry<String, Integer>> it = ages.entrySet().iterator(); it.hasNext(); ) {
            Map.Entry<String, Integer> entry = it.next();
            if (entry.getValue() % 2 == 0) it.remove();
            else entry.setValue(entry.getValue() * 10);
        }
        ages.entrySet().removeIf(entry -> entry.getValue() > 50);
        System.out.println(ages);

        ArrayList<Integer> numbers = new ArrayList<>(Arrays.asList(5, 4, 3, 2, 1, 0));
        numbers.remove(1);
        numbers.remove(Integer.valueOf(1));
        numbers.subList(0, 2).clear();
        numbers.trimToSize();
        System.out.println(numbers);
    }
}
