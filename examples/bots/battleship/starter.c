// A Battleship bot. It hides its fleet at random, and shoots at random until it hits.
//
// Rumpus sends one line at a time. Answer each question (its first word ends in ?) with one line, and
// ignore any news that you do not need. Print notes to yourself with fprintf(stderr, ...).
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define SIDE 26
#define CELLS (SIDE * SIDE)

typedef struct { int row, column; } Cell;
typedef struct { int size; Cell cells[CELLS]; } Ship;

int rows, columns, margin, ship_count, placed, lead_count;
char blocked[SIDE][SIDE], taken[SIDE][SIDE], shot[SIDE][SIDE];
Ship ships[CELLS];
Cell leads[4 * CELLS];

int on_board(int row, int column) { return row >= 0 && row < rows && column >= 0 && column < columns; }

// Turns the ship and moves it at random. If it fits there, it takes those cells.
int try_to_place(Ship *ship) {
    Cell *cells = ship->cells;
    for (int turns = rand() % 4; turns > 0; turns--)
        for (int part = 0; part < ship->size; part++) cells[part] = (Cell){cells[part].column, -cells[part].row};
    int down = rand() % rows - cells[0].row, right = rand() % columns - cells[0].column, fits = 1;
    for (int part = 0; part < ship->size; part++) {
        int row = cells[part].row += down, column = cells[part].column += right;
        if (!on_board(row, column) || taken[row][column]) fits = 0;
    }
    for (int part = 0; fits && part < ship->size; part++)
        for (int row = cells[part].row - margin; row <= cells[part].row + margin; row++)
            for (int column = cells[part].column - margin; column <= cells[part].column + margin; column++)
                if (on_board(row, column)) taken[row][column] = 1;
    return fits;
}

// Drops each ship anywhere that it fits, and starts again when one finds no room.
void place_fleet(void) {
    for (int tries = 0, next = 0; next < ship_count; tries++) {
        if (tries % (200 * ship_count) == 0) next = 0, memcpy(taken, blocked, sizeof taken);
        next += try_to_place(&ships[next]);
    }
}

// Make this cleverer.
Cell choose_shot(void) {
    for (;;) {
        Cell cell = lead_count > 0 ? leads[--lead_count] : (Cell){rand() % rows, rand() % columns};
        if (!on_board(cell.row, cell.column) || shot[cell.row][cell.column]) continue;
        shot[cell.row][cell.column] = 1;
        return cell;
    }
}

char *next_word(void) { return strtok(NULL, " \r\n"); }
int next_number(void) { return atoi(next_word()); }
Cell next_cell(void) { int row = next_number(); return (Cell){row, next_number()}; }
void print_cell(Cell cell, int is_last) { printf("%d %d%c", cell.row, cell.column, is_last ? '\n' : ' '); }

int main(void) {
    static char line[8192];
    while (fgets(line, sizeof line, stdin)) {
        char *word = strtok(line, " \r\n");
        if (!word) continue;
        if (!strcmp(word, "ready?")) {
            puts("ready");
        } else if (!strcmp(word, "new")) { // new battleship ROWS COLUMNS touching|apart REPORT SEED
            next_word();
            rows = next_number(), columns = next_number(), margin = !strcmp(next_word(), "apart");
            next_word();
            srand(next_number());
            ship_count = placed = lead_count = 0;
            memset(blocked, 0, sizeof blocked), memset(shot, 0, sizeof shot);
        } else if (!strcmp(word, "ship")) { // ship NAME N r c r c ...
            Ship *ship = &ships[ship_count++];
            next_word();
            ship->size = next_number();
            for (int part = 0; part < ship->size; part++) ship->cells[part] = next_cell();
        } else if (!strcmp(word, "blocked")) {
            Cell cell = next_cell();
            blocked[cell.row][cell.column] = 1;
        } else if (!strcmp(word, "place?")) { // asked in the order of the ship lines
            if (placed == 0) place_fleet();
            Ship *ship = &ships[placed++];
            for (int part = 0; part < ship->size; part++) print_cell(ship->cells[part], part == ship->size - 1);
        } else if (!strcmp(word, "shoot?")) {
            print_cell(choose_shot(), 1);
        } else if (!strcmp(word, "salvo?")) {
            for (int left = next_number(); left > 0; left--) print_cell(choose_shot(), left == 1);
        } else if (!strcmp(word, "hit")) {
            Cell hit = next_cell();
            for (int step = -1; step <= 1; step += 2) {
                leads[lead_count++] = (Cell){hit.row + step, hit.column};
                leads[lead_count++] = (Cell){hit.row, hit.column + step};
            }
        }
        fflush(stdout);
    }
    return 0;
}
