// A Battleship bot. It hides its fleet at random, and shoots at random until it hits.
//
// Rumpus sends one line at a time. Answer each question (its first word ends in ?) with one line, and
// ignore any news that you do not need. Print notes to yourself with System.err.println.
import java.io.*;
import java.util.*;
import java.util.stream.*;

class Bot {
    record Cell(int row, int column) {
        Cell plus(int down, int right) {
            return new Cell(row + down, column + right);
        }
    }

    final Random random;
    final int margin;
    final List<Cell> board = new ArrayList<>();
    final List<List<Cell>> shapes = new ArrayList<>(), unplaced = new ArrayList<>();
    final Set<Cell> blocked = new HashSet<>(), unshot;
    final Deque<Cell> leads;

    // One Bot plays one game: new battleship ROWS COLUMNS touching|apart REPORT SEED
    Bot(String[] words) {
        for (int row = 0; row < Integer.parseInt(words[2]); row++)
            for (int column = 0; column < Integer.parseInt(words[3]); column++) board.add(new Cell(row, column));
        margin = words[4].equals("touching") ? 0 : 1;
        random = new Random(Long.parseLong(words[6]));
        Collections.shuffle(board, random);
        unshot = new HashSet<>(board);
        leads = new ArrayDeque<>(board);
    }

    // Drops each ship anywhere that it fits, and starts again when one finds no room.
    void placeFleet() {
        Set<Cell> free = new HashSet<>();
        for (int tries = 0; unplaced.size() < shapes.size(); tries++) {
            if (tries % (200 * shapes.size()) == 0) {
                unplaced.clear();
                free.addAll(board);
                free.removeAll(blocked);
            }
            List<Cell> shape = shapes.get(unplaced.size());
            for (int turns = random.nextInt(4); turns > 0; turns--)
                shape = shape.stream().map(cell -> new Cell(cell.column, -cell.row)).toList();
            Cell shift = board.get(random.nextInt(board.size())).plus(-shape.get(0).row, -shape.get(0).column);
            List<Cell> ship = shape.stream().map(cell -> cell.plus(shift.row, shift.column)).toList();
            if (!free.containsAll(ship)) continue;
            unplaced.add(ship);
            for (Cell cell : ship)
                for (int down = -margin; down <= margin; down++)
                    for (int right = -margin; right <= margin; right++) free.remove(cell.plus(down, right));
        }
    }

    // Make this cleverer.
    Cell chooseShot() {
        while (!unshot.remove(leads.peek())) leads.pop();
        return leads.pop();
    }

    void hear(String[] words) {
        switch (words[0]) {
            case "ship" -> // ship NAME N r c r c ...
                shapes.add(IntStream.range(0, Integer.parseInt(words[2])).mapToObj(part -> cellAt(words, 3 + 2 * part)).toList());
            case "blocked" -> blocked.add(cellAt(words, 1));
            case "place?" -> { // asked in the order of the ship lines
                if (unplaced.isEmpty()) placeFleet();
                answer(unplaced.remove(0).stream());
            }
            case "shoot?" -> answer(Stream.of(chooseShot()));
            case "salvo?" -> answer(Stream.generate(this::chooseShot).limit(Integer.parseInt(words[1])));
            case "hit" -> {
                for (int step : new int[] {-1, 1}) {
                    leads.push(cellAt(words, 1).plus(step, 0));
                    leads.push(cellAt(words, 1).plus(0, step));
                }
            }
        }
    }

    static Cell cellAt(String[] words, int at) {
        return new Cell(Integer.parseInt(words[at]), Integer.parseInt(words[at + 1]));
    }

    static void answer(Stream<Cell> cells) {
        System.out.println(cells.map(cell -> cell.row + " " + cell.column).collect(Collectors.joining(" ")));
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
