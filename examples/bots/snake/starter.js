// A Snake bot. It takes the safe step that comes nearest the food, and looks no further ahead.
//
// Rumpus sends one line at a time. Answer each question (its first word ends in ?) with one line, and
// ignore any news that you do not need. Print notes to yourself with console.error.

const STEPS = { up: [-1, 0], right: [0, 1], down: [1, 0], left: [0, -1] };

let rows, columns, wraps, deadly, body, food;

const isSame = (one, other) => one[0] === other[0] && one[1] === other[1];

function cellAfter(direction) {
  const row = body[0][0] + STEPS[direction][0];
  const column = body[0][1] + STEPS[direction][1];
  return wraps ? [(row + rows) % rows, (column + columns) % columns] : [row, column];
}

// Make this cleverer.
function costOf(direction) {
  const [row, column] = cellAfter(direction);
  const isOff = row < 0 || row >= rows || column < 0 || column >= columns;
  if (isOff || [...deadly, ...body].some((cell) => isSame(cell, [row, column]))) return Infinity;
  return Math.abs(row - food[0]) + Math.abs(column - food[1]);
}

function hear(line) {
  const [word, ...rest] = line.trim().split(" ");
  const numbers = rest.map(Number);
  if (word === "ready?") {
    console.log("ready");
  } else if (word === "new") {
    // new snake ROWS COLUMNS tail-kills|tail-safe walls|wrap SEED
    [rows, columns, wraps, deadly] = [numbers[1], numbers[2], rest[4] === "wrap", []];
  } else if (word === "body") {
    // body N r c r c ..., head first
    body = Array.from({ length: numbers[0] }, (_, part) => numbers.slice(1 + 2 * part, 3 + 2 * part));
  } else if (word === "wall" || word === "trap") {
    deadly.push(numbers);
  } else if (word === "food") {
    food = numbers;
  } else if (word === "move?") {
    const direction = Object.keys(STEPS).reduce((best, other) =>
      costOf(other) < costOf(best) ? other : best,
    );
    body.unshift(cellAfter(direction));
    if (!isSame(body[0], food)) body.pop();
    console.log(direction);
  }
}

import("node:readline").then(({ createInterface }) => createInterface(process.stdin).on("line", hear));
