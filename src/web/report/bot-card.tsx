import type { VNode } from "preact";
import { faultHeading } from "../../arena/faults.js";
import {
  describeFaults,
  type ReportPage,
  rerunCommand,
  type ShownGame,
} from "../../arena/results/results.js";
import { capitalised, grouped, listOf } from "../../core/text.js";
import { Button } from "../ui/buttons.js";
import { Figures } from "../ui/figures.js";
import { AgainstLevels, Points } from "./grade.js";

const MOST_NAMED = 12;

interface CardProps extends ReportPage {
  readonly bot: number;
  /** Its row of the standings, by title. */
  readonly row: Readonly<Record<string, string>>;
  onReplay(game: ShownGame): void;
}

/** All that the report has on one bot. */
export function BotCard({ bot, row, results, entrants, details, onReplay }: CardProps): VNode {
  const standing = results.bots[bot];
  const { games, grade, time } = details[bot];
  const isOnly = results.bots.length === 1;
  const { Bot: name, Rank: rank, Points: _, ...figures } = row;
  const { tiedWith } = standing;
  const tied = tiedWith.length > MOST_NAMED ? `${grouped(tiedWith.length)} others` : listOf(tiedWith, "and");
  const milliseconds = (value: number): string => `${grouped(Math.ceil(value))} ms`;
  const faults = games.filter(({ fault }) => fault);
  const losses = games.filter(({ fault }) => !fault);
  const list = (shown: readonly ShownGame[]): VNode => (
    <ul class="games">
      {shown.map((game, index) => (
        <Game key={index} game={game} isOpen={index === 0 && isOnly} onReplay={onReplay} />
      ))}
    </ul>
  );
  return (
    <article class="card stack" id={`bot-${bot}`}>
      <h2 class={isOnly ? "unseen" : ""}>
        {name} {standing.id !== name && <small class="soft">{standing.id}</small>}
      </h2>
      <Figures
        figures={{
          ...(grade && { Points: `${grade.points} of ${grade.outOf}` }),
          ...(standing.withdrawn ? { Rank: "withdrawn" } : { Rank: `${rank} of ${entrants}`, ...figures }),
          ...(time && {
            "Time a game": milliseconds(time.gameMs),
            "Slowest answer": milliseconds(time.slowestMs),
          }),
        }}
      />
      {tiedWith.length > 0 && <p class="soft">Within noise of {tied}.</p>}
      {grade && <Points grade={grade} />}
      {!standing.withdrawn && <AgainstLevels {...details[bot]} measure={results.measure} />}
      {faults.length > 0 && (
        <>
          <h3>Faults</h3>
          <p>
            {capitalised(describeFaults(standing) || "only in games that do not count towards its rank")}.
            {standing.withdrawn && " A bot that keeps failing is withdrawn, and loses all its games."}
          </p>
          {list(faults)}
        </>
      )}
      {losses.length > 0 && (
        <>
          <h3>{results.measure === "Rating" ? "Lost games" : "Worst games"}</h3>
          {list(losses)}
        </>
      )}
    </article>
  );
}

function Game({
  game,
  isOpen,
  onReplay,
}: { game: ShownGame; isOpen: boolean } & Pick<CardProps, "onReplay">): VNode {
  const { title, fault, record, rerun } = game;
  const output = (summary: string, text = ""): VNode | false =>
    text !== "" && (
      <details open={isOpen}>
        <summary>{summary}</summary>
        <pre>{text}</pre>
      </details>
    );
  return (
    <li>
      <div class="row">
        <p class="grow">{title}</p>
        {record && (
          <Button icon="play" onClick={() => onReplay(game)}>
            Replay
          </Button>
        )}
      </div>
      {fault && (
        <p>
          <strong class="fault">{faultHeading(fault)}</strong> {fault.advice}
        </p>
      )}
      {output("The last lines, > to the bot and < from it", fault?.exchange.join("\n"))}
      {output("Error output", fault?.errorOutput)}
      {output("To play this game again, with your bot's file for YOUR_BOT", rerun && rerunCommand(rerun))}
    </li>
  );
}
