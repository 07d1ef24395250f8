import { computerPlayer } from "../../src/battleship/players/index.js";
import { parseRules } from "../../src/battleship/rules.js";
import type { Level } from "../../src/core/levels.js";
import { luckFreeMean, type Mean, plainMean, playGame } from "../strength.js";

/** The players were tuned on other seeds. */
const SEED = 20_260;

/** Mean shots to sink a fleet. These figures do not depend on the machine. */
export function run(): void {
  const rules = parseRules("classic");
  const play = (level: Level, games: number, hider?: Level): ReturnType<typeof playGame>[] =>
    Array.from({ length: games }, (_, index) =>
      playGame(rules, computerPlayer(level), SEED, index, hider && computerPlayer(hider)),
    );
  const show = (what: string, { mean, standardError }: Mean, beside = ""): void =>
    console.log(
      `  ${what.padEnd(58)}${mean.toFixed(2)} ± ${standardError.toFixed(3)} shots  ${beside}`.trimEnd(),
    );
  const shots = (games: ReturnType<typeof play>): Mean => plainMean(games.map((game) => game.shots));

  const expert = play("expert", 3000);
  show(
    "expert, classic, 3,000 games, luck taken out",
    luckFreeMean(expert),
    "best peer: 44.18 measured, 43.96 claimed",
  );
  show("the same games, plain mean", shots(expert));
  show("hard, 500 games, luck taken out", luckFreeMean(play("hard", 500)));
  show("hard against expert's layouts, 500 games", shots(play("hard", 500, "expert")));
  show("normal, 3,000 games, luck taken out", luckFreeMean(play("normal", 3000)));
  show("easy, 3,000 games", shots(play("easy", 3000)));
}
