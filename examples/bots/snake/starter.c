// A Snake bot. It takes the safe step that comes nearest the food, and looks no further ahead.
//
// Rumpus sends one line at a time. Answer each question (its first word ends in ?) with one line, and
// ignore any news that you do not need. Print notes to yourself with fprintf(stderr, ...).
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define SIDE 200

typedef struct { int row, column; } Cell;

const char *DIRECTIONS[] = {"up", "right", "down", "left"};
const int DOWN[] = {-1, 0, 1, 0}, RIGHT[] = {0, 1, 0, -1};

int rows, columns, wraps, length;
char deadly[SIDE][SIDE];
Cell body[SIDE * SIDE + 1], food;

Cell cell_after(int direction) {
    int row = body[0].row + DOWN[direction], column = body[0].column + RIGHT[direction];
    return wraps ? (Cell){(row + rows) % rows, (column + columns) % columns} : (Cell){row, column};
}

int is_same(Cell one, Cell other) { return one.row == other.row && one.column == other.column; }

// Make this cleverer.
int cost_of(int direction) {
    Cell cell = cell_after(direction);
    if (cell.row < 0 || cell.row >= rows || cell.column < 0 || cell.column >= columns) return INT_MAX;
    if (deadly[cell.row][cell.column]) return INT_MAX;
    for (int part = 0; part < length; part++) if (is_same(body[part], cell)) return INT_MAX;
    return abs(cell.row - food.row) + abs(cell.column - food.column);
}

char *next_word(void) { return strtok(NULL, " \r\n"); }
int next_number(void) { return atoi(next_word()); }
Cell next_cell(void) { int row = next_number(); return (Cell){row, next_number()}; }

int main(void) {
    static char line[10 * SIDE * SIDE];
    while (fgets(line, sizeof line, stdin)) {
        char *word = strtok(line, " \r\n");
        if (!word) continue;
        if (!strcmp(word, "ready?")) {
            puts("ready");
        } else if (!strcmp(word, "new")) { // new snake ROWS COLUMNS tail-kills|tail-safe walls|wrap SEED
            next_word();
            rows = next_number(), columns = next_number();
            next_word();
            wraps = !strcmp(next_word(), "wrap");
            memset(deadly, 0, sizeof deadly);
        } else if (!strcmp(word, "body")) { // body N r c r c ..., head first
            length = next_number();
            for (int part = 0; part < length; part++) body[part] = next_cell();
        } else if (!strcmp(word, "wall") || !strcmp(word, "trap")) {
            Cell cell = next_cell();
            deadly[cell.row][cell.column] = 1;
        } else if (!strcmp(word, "food")) {
            food = next_cell();
        } else if (!strcmp(word, "move?")) {
            int best = 0;
            for (int direction = 1; direction < 4; direction++) if (cost_of(direction) < cost_of(best)) best = direction;
            Cell head = cell_after(best);
            memmove(body + 1, body, length * sizeof(Cell));
            body[0] = head;
            length += is_same(head, food);
            puts(DIRECTIONS[best]);
        }
        fflush(stdout);
    }
    return 0;
}
