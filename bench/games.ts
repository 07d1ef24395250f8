/** Whole games, played by the built-in players, as input for the benchmarks. Each seed is an hour later. */
import { computerPlayer } from "../src/battleship/players/index.js";
import { decide, moveFor, questionFor } from "../src/battleship/players/turn.js";
import { battleshipGame } from "../src/battleship/rules/game.js";
import { bowlingGame } from "../src/bowling/rules/game.js";
import { randomPins } from "../src/bowling/rules/lab.js";
import { RULES } from "../src/bowling/rules/rules.js";
import { Scorecard } from "../src/bowling/rules/score.js";
import { setupOf } from "../src/bowling/rules/setup.js";
import type { Level } from "../src/core/levels.js";
import { Session, type SessionStart } from "../src/core/session.js";
import { autopilot } from "../src/snake/autopilot/index.js";
import { runOf, type SnakeSession, snakeGame } from "../src/snake/rules/game.js";
import { chooseMove } from "../src/versus/players/index.js";
import { type VersusSession, versusGame } from "../src/versus/rules/game.js";
import { turnOf } from "../src/versus/rules/match.js";

function startOf(seed: number): SessionStart {
  return { seed, started: new Date(Date.UTC(2020, 0, 1, seed)).toISOString() };
}

export function randomCard(seed: number): Scorecard {
  const card = new Scorecard(RULES.tenpin);
  while (!card.complete) card.add({ pins: randomPins(card.stage, seed, card.balls.length) });
  return card;
}

export function keptBowling(seed: number) {
  const session = Session.start(bowlingGame, setupOf(RULES.tenpin, "keeper", ["Red"]), startOf(seed));
  for (const ball of randomCard(seed).balls) session.play(ball);
  return session;
}

export function playedBattleship(rules: unknown, players: number, seed: number) {
  const seats = Array.from({ length: players }, (_, seat) => ({ name: `S${seat}`, controller: "normal" }));
  const session = Session.start(battleshipGame, battleshipGame.parseSetup({ rules, seats }), startOf(seed));
  const { state: match } = session;
  const player = computerPlayer("normal");
  while (match.phase !== "over") session.play(moveFor(match, decide(player, questionFor(match), seed)));
  return session;
}

export function playedSnake(side: number, level: Level, seed: number): SnakeSession {
  const session = Session.start(
    snakeGame,
    snakeGame.parseSetup({ rows: side, columns: side }),
    startOf(seed),
  );
  const { state: field } = session;
  const pilot = autopilot(level)(field);
  while (!field.ending) session.play(runOf(pilot.move(), 1));
  return session;
}

export function playedVersus(rules: unknown, snakes: number, level: Level, seed: number): VersusSession {
  const seats = Array.from({ length: snakes }, (_, seat) => ({ name: `S${seat}`, controller: level }));
  const session = Session.start(versusGame, versusGame.parseSetup({ rules, seats }), startOf(seed));
  const { state: match } = session;
  while (!match.isOver) {
    if (match.isRoundOver) session.play(["round"]);
    const { position, round } = match;
    const moves = position.snakes.map(({ out }, seat) =>
      out ? undefined : chooseMove({ position, seat, level, seed: seed + round }),
    );
    session.play(turnOf(moves));
  }
  return session;
}
