import java.util.*;

/** The interview exercise: which objects of a graph are garbage, and which of those would counting miss? */
public class MarkAndSweepByHand {
    enum Colour { WHITE, GREY, BLACK }

    static class Cell {
        final char name;
        final List<Cell> references = new ArrayList<>();
        Colour colour = Colour.WHITE;
        int count;

        Cell(char name) { this.name = name; }
        @Override public String toString() { return name + ":" + count; }
    }

    public static void main(String[] args) {
        Map<Character, Cell> heap = new LinkedHashMap<>();
        for (String edge : "ab bc ca de ed fb gg".split(" ")) {
            Cell to = heap.computeIfAbsent(edge.charAt(1), Cell::new);
            heap.computeIfAbsent(edge.charAt(0), Cell::new).references.add(to);
            to.count++;
        }
        Deque<Cell> grey = new ArrayDeque<>(Collections.singletonList(heap.get('a')));
        while (!grey.isEmpty()) {
            Cell cell = grey.poll();
            cell.colour = Colour.BLACK;
            for (Cell next : cell.references) {
                if (next.colour != Colour.WHITE) continue;
                next.colour = Colour.GREY;
                grey.add(next);
            }
        }
        List<Cell> garbage = new ArrayList<>(heap.values());
        garbage.removeIf(cell -> cell.colour == Colour.BLACK);
        garbage.sort(Comparator.comparingInt((Cell cell) -> cell.count).reversed().thenComparing(cell -> cell.name));
        heap.values().removeAll(garbage);
        System.out.println("live " + heap.keySet() + ", garbage " + garbage);
    }
}
