import java.util.*;

/** Keys without equals, and keys that change, pile up in a map. */
public class LeakyKeys {
    static class Plain {
        final String name;
        Plain(String name) { this.name = name; }
    }

    static class Person {
        String name;
        int age;
        Person(String name, int age) { this.name = name; this.age = age; }

        @Override public int hashCode() { return Objects.hash(name, age); }

        @Override
        public boolean equals(Object o) {
            if (this == o) return true;
            if (o == null || getClass() != o.getClass()) return false;
            Person other = (Person) o;
            return age == other.age && Objects.equals(name, other.name);
        }
    }

    public static void main(String[] args) {
        Map<Object, Integer> map = new HashMap<>();
        for (int i = 0; i < 100; i++) {
            map.merge(new Plain("same"), 1, Integer::sum);
            map.merge(new Person("same", 1), 1, Integer::sum);
        }
        System.out.println(map.size() + " entries, " + map.getOrDefault(new Person("same", 1), 0) + " in one");

        Set<Person> set = new HashSet<>();
        Person person = new Person("Ada", 36);
        set.add(person);
        person.age++;
        System.out.println(set.remove(person) + " " + set.add(person) + " " + set.size());
    }
}
