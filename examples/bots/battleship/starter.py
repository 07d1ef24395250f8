"""A Battleship bot. It hides its fleet at random, and shoots at random until it hits.

Rumpus sends one line at a time. Answer each question (its first word ends in ?) with one line, and
ignore any news that you do not need. Print notes to yourself with print(..., file=sys.stderr).
"""
import random
import sys


def cells_in(words):
    return [(int(row), int(column)) for row, column in zip(words[::2], words[1::2])]


def answer(cells):
    print(" ".join(f"{row} {column}" for row, column in cells), flush=True)


def place_fleet():
    """Drops each ship anywhere that it fits, and starts again when one finds no room."""
    while True:
        free, fleet = set(board) - blocked, []
        for shape in shapes:
            for _ in range(200):
                for _ in range(random.randrange(4)):
                    shape = [(column, -row) for row, column in shape]  # a quarter turn
                top, left = random.choice(board)
                ship = [(top + row - shape[0][0], left + column - shape[0][1]) for row, column in shape]
                if free.issuperset(ship):
                    break
            else:
                break
            fleet.append(ship)
            free -= {(row + down, column + right) for row, column in ship for down in margin for right in margin}
        else:
            return fleet


def choose_shot():
    """Make this cleverer."""
    while True:
        cell = leads.pop()
        if cell in unshot:
            unshot.remove(cell)
            return cell


for line in sys.stdin:
    word, *rest = line.split() or [""]
    if word == "shoot?":
        answer([choose_shot()])
    elif word == "salvo?":
        answer([choose_shot() for _ in range(int(rest[0]))])
    elif word == "hit":
        row, column = int(rest[0]), int(rest[1])
        leads += [(row - 1, column), (row + 1, column), (row, column - 1), (row, column + 1)]
    elif word == "ready?":
        print("ready", flush=True)
    elif word == "new":  # new battleship ROWS COLUMNS touching|apart REPORT SEED
        random.seed(int(rest[5]))
        board = [(row, column) for row in range(int(rest[1])) for column in range(int(rest[2]))]
        margin = [0] if rest[3] == "touching" else [-1, 0, 1]
        shapes, blocked, unplaced, unshot = [], set(), [], set(board)
        leads = random.sample(board, len(board))  # the cells to try, last first
    elif word == "ship":  # ship NAME N r c r c ...
        shapes.append(cells_in(rest[2:]))
    elif word == "blocked":
        blocked.update(cells_in(rest))
    elif word == "place?":  # asked in the order of the ship lines
        unplaced = unplaced or place_fleet()
        answer(unplaced.pop(0))
