"""A Snake bot. It takes the safe step that comes nearest the food, and looks no further ahead.

Rumpus sends one line at a time. Answer each question (its first word ends in ?) with one line, and
ignore any news that you do not need. Print notes to yourself with print(..., file=sys.stderr).
"""
import sys
from collections import deque

STEPS = {"up": (-1, 0), "right": (0, 1), "down": (1, 0), "left": (0, -1)}


def cells_in(words):
    return [(int(row), int(column)) for row, column in zip(words[::2], words[1::2])]


def cell_after(direction):
    row, column = body[0][0] + STEPS[direction][0], body[0][1] + STEPS[direction][1]
    return (row % rows, column % columns) if wraps else (row, column)


def cost_of(direction):
    """Make this cleverer."""
    row, column = cell = cell_after(direction)
    if not (0 <= row < rows and 0 <= column < columns) or cell in deadly or cell in body:
        return float("inf")
    return abs(row - food[0]) + abs(column - food[1])


for line in sys.stdin:
    word, *rest = line.split() or [""]
    if word == "move?":
        direction = min(STEPS, key=cost_of)
        body.appendleft(cell_after(direction))
        if body[0] != food:
            body.pop()
        print(direction, flush=True)
    elif word == "ready?":
        print("ready", flush=True)
    elif word == "new":  # new snake ROWS COLUMNS tail-kills|tail-safe walls|wrap SEED
        rows, columns, wraps, deadly = int(rest[1]), int(rest[2]), rest[4] == "wrap", set()
    elif word == "body":  # body N r c r c ..., head first
        body = deque(cells_in(rest[1:]))
    elif word in ("wall", "trap"):
        deadly.update(cells_in(rest))
    elif word == "food":
        [food] = cells_in(rest)
