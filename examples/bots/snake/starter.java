// A Snake bot. It takes the safe step that comes nearest the food, and looks no further ahead.
//
// Rumpus sends one line at a time. Answer each question (its first word ends in ?) with one line, and
// ignore any news that you do not need. Print notes to yourself with System.err.println.
import java.io.*;
import java.util.*;

class Bot {
    record Cell(int row, int column) {}

    static final String[] DIRECTIONS = {"up", "right", "down", "left"};
    static final int[] DOWN = {-1, 0, 1, 0}, RIGHT = {0, 1, 0, -1};

    final int rows, columns;
    final boolean wraps;
    final Set<Cell> deadly = new HashSet<>();
    final Deque<Cell> body = new ArrayDeque<>();
    Cell food;

    // One Bot plays one game: new snake ROWS COLUMNS tail-kills|tail-safe walls|wrap SEED
    Bot(String[] words) {
        rows = Integer.parseInt(words[2]);
        columns = Integer.parseInt(words[3]);
        wraps = words[5].equals("wrap");
    }

    Cell cellAfter(int direction) {
        int row = body.getFirst().row + DOWN[direction], column = body.getFirst().column + RIGHT[direction];
        return wraps ? new Cell(Math.floorMod(row, rows), Math.floorMod(column, columns)) : new Cell(row, column);
    }

    // Make this cleverer.
    int costOf(int direction) {
        Cell cell = cellAfter(direction);
        boolean isOff = cell.row < 0 || cell.row >= rows || cell.column < 0 || cell.column >= columns;
        if (isOff || deadly.contains(cell) || body.contains(cell)) return Integer.MAX_VALUE;
        return Math.abs(cell.row - food.row) + Math.abs(cell.column - food.column);
    }

    void hear(String[] words) {
        switch (words[0]) {
            case "body" -> { // body N r c r c ..., head first
                for (int at = 2; at < words.length; at += 2) body.addLast(cellAt(words, at));
            }
            case "wall", "trap" -> deadly.add(cellAt(words, 1));
            case "food" -> food = cellAt(words, 1);
            case "move?" -> {
                int best = 0;
                for (int direction = 1; direction < 4; direction++) if (costOf(direction) < costOf(best)) best = direction;
                body.addFirst(cellAfter(best));
                if (!body.getFirst().equals(food)) body.removeLast();
                System.out.println(DIRECTIONS[best]);
            }
        }
    }

    static Cell cellAt(String[] words, int at) {
        return new Cell(Integer.parseInt(words[at]), Integer.parseInt(words[at + 1]));
    }

    public static void main(String[] args) throws IOException {
        BufferedReader input = new BufferedReader(new InputStreamReader(System.in));
        Bot bot = null;
        for (String line; (line = input.readLine()) != null; ) {
            String[] words = line.split(" ");
            if (words[0].equals("ready?")) System.out.println("ready");
            else if (words[0].equals("new")) bot = new Bot(words);
            else if (bot != null) bot.hear(words);
            System.out.flush();
        }
    }
}
