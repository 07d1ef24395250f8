import { describePoorShot, type Findings, MatchReview } from "../../battleship/play/review.js";
import type { MatchView } from "../../battleship/play/view.js";
import { type Command, command } from "../../core/commands.js";
import { hostOf } from "../host.js";
import { wrap } from "../kit/layout.js";
import { pageScreen } from "../kit/page.js";
import type { App } from "../kit/screen.js";
import { paint } from "../kit/style.js";
import { threadThinker } from "./thinker.js";

const BAR_WIDTH = 20;

export function reviewCommand(app: App, match: () => MatchView): Command<[]> {
  const open = (): void => {
    const model = new MatchReview(hostOf(app), match(), threadThinker());
    const lines = (columns: number): string[] => [
      ...model.view.findings.flatMap((findings) => findingLines(findings, columns)),
      model.view.isDone ? "" : model.view.progress,
    ];
    app.push({ ...pageScreen("Review", lines), model });
  };
  return command({
    label: "Review your shots",
    keys: ["v", "r"],
    when: () => match().result !== undefined,
    run: open,
  });
}

function findingLines({ title, sea, review }: Findings, columns: number): string[] {
  const poor = review.shots.flatMap((shot, index) => {
    if (!shot.poor) return [];
    const taken = Math.round(BAR_WIDTH * shot.chance);
    const bar = "█".repeat(taken) + "░".repeat(Math.round(BAR_WIDTH * shot.bestChance) - taken);
    return `  ${`Shot ${index + 1}`.padEnd(9)}${paint(bar.padEnd(BAR_WIDTH), "yellow")}  ${describePoorShot(sea.rules, shot)}`;
  });
  return [
    paint(title, "bold"),
    ...review.summary.flatMap((sentence) => wrap(sentence, columns)),
    "",
    ...poor,
    "",
  ];
}
