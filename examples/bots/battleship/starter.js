// A Battleship bot. It hides its fleet at random, and shoots at random until it hits.
//
// Rumpus sends one line at a time. Answer each question (its first word ends in ?) with one line, and
// ignore any news that you do not need. Print notes to yourself with console.error.

let seed, board, margin, shapes, blocked, unplaced, unshot, leads;

// Math.random cannot be seeded, and a seeded bot can replay the game that went wrong.
function below(bound) {
  seed = (Math.imul(seed, 1664525) + 1013904223) >>> 0;
  return Math.floor((seed / 2 ** 32) * bound);
}

// Drops each ship anywhere that it fits, and starts again when one finds no room.
function placeFleet() {
  const free = new Set(board.map(String).filter((cell) => !blocked.includes(cell)));
  const fleet = [];
  for (let tries = 0; fleet.length < shapes.length; tries++) {
    if (tries > 200 * shapes.length) return undefined;
    let shape = shapes[fleet.length];
    for (let turns = below(4); turns > 0; turns--) shape = shape.map(([row, column]) => [column, -row]);
    const [top, left] = board[below(board.length)];
    const ship = shape.map(([row, column]) => [top + row - shape[0][0], left + column - shape[0][1]]);
    if (!ship.every((cell) => free.has(String(cell)))) continue;
    fleet.push(ship);
    for (const [row, column] of ship) {
      for (const down of margin)
        for (const right of margin) free.delete(String([row + down, column + right]));
    }
  }
  return fleet;
}

// Make this cleverer.
function chooseShot() {
  for (;;) {
    const cell = leads.pop() ?? board[below(board.length)];
    if (unshot.delete(String(cell))) return cell;
  }
}

function hear(line) {
  const [word, ...rest] = line.trim().split(" ");
  const numbers = rest.map(Number);
  const answer = (cells) => console.log(cells.flat().join(" "));
  if (word === "ready?") {
    console.log("ready");
  } else if (word === "new") {
    // new battleship ROWS COLUMNS touching|apart REPORT SEED
    const [, rows, columns] = numbers;
    seed = numbers[5];
    board = Array.from({ length: rows * columns }, (_, cell) => [Math.floor(cell / columns), cell % columns]);
    margin = rest[3] === "touching" ? [0] : [-1, 0, 1];
    [shapes, blocked, leads, unplaced, unshot] = [[], [], [], undefined, new Set(board.map(String))];
  } else if (word === "ship") {
    // ship NAME N r c r c ...
    shapes.push(Array.from({ length: numbers[1] }, (_, part) => numbers.slice(2 + 2 * part, 4 + 2 * part)));
  } else if (word === "blocked") {
    blocked.push(String(numbers));
  } else if (word === "place?") {
    // Asked in the order of the ship lines.
    while (!unplaced) unplaced = placeFleet();
    answer(unplaced.shift());
  } else if (word === "shoot?" || word === "salvo?") {
    answer(Array.from({ length: numbers[0] ?? 1 }, chooseShot));
  } else if (word === "hit") {
    const [row, column] = numbers;
    for (const step of [-1, 1]) leads.push([row + step, column], [row, column + step]);
  }
}

import("node:readline").then(({ createInterface }) => createInterface(process.stdin).on("line", hear));
