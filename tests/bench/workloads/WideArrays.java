//JAVA_OPTIONS -Xms64m -Xmx64m -Xmn16m

/** A few large arrays of references, copied, shifted and thinly written: card scanning and humongous objects. */
public class WideArrays {
    static class Cell {
        int value;

        Cell(int value) { this.value = value; }
    }

    public static void main(String[] args) {
        int scale = args.length > 0 ? Integer.parseInt(args[0]) : 1;
        int width = 200000 * scale;
        Cell[][] rows = new Cell[4][width];
        long sum = 0;
        for (int round = 0; round < 60; round++) {
            Cell[] row = new Cell[width];
            System.arraycopy(rows[round % 4], 1, row, 0, width - 1);
            for (int i = round % 7; i < width; i += 7) {
                int[] scratch = new int[8];
                scratch[i & 7] = round;
                row[i] = new Cell(i + scratch[3]);
            }
            rows[round % 4] = row;
        }
        for (Cell[] row : rows)
            for (Cell cell : row) sum += cell == null ? 1 : cell.value;
        System.out.println(sum);
    }
}
