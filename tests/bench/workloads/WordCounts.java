//JAVA_OPTIONS -Xms64m -Xmx64m -Xmn16m
import java.util.HashMap;
import java.util.Map;
import java.util.Random;

/** Strings as the keys of a map whose entries come and go: the library's code, and objects of many sizes. */
public class WordCounts {
    public static void main(String[] args) {
        int scale = args.length > 0 ? Integer.parseInt(args[0]) : 1;
        Map<String, Integer> counts = new HashMap<>();
        Random random = new Random(3);
        for (int i = 0; i < 600000 * scale; i++) {
            String word = "word-" + random.nextInt(150000 * scale);
            Integer count = counts.get(word);
            if (count != null && count > 1001) counts.remove(word);
            else counts.put(word, count == null ? 1000 : count + 1);
        }
        long sum = 0;
        for (Map.Entry<String, Integer> entry : counts.entrySet()) sum += entry.getKey().length() * entry.getValue();
        System.out.println(sum);
    }
}
