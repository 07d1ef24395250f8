import type { VNode } from "preact";
import { useMemo, useState } from "preact/hooks";
import {
  describeResults,
  type ReportPage,
  ranking,
  type ShownGame,
  standingsTable,
} from "../../arena/results/results.js";
import { BotCard } from "./bot-card.js";
import { ReplayDialog } from "./replay-dialog.js";
import { HeadToHead, Standings } from "./tables.js";

export function Report({ page }: { page: ReportPage }): VNode {
  const [replayed, setReplayed] = useState<ShownGame>();
  // Opening a replay must not draw a large class again.
  const sections = useMemo(() => <Sections page={page} onReplay={setReplayed} />, [page]);
  return (
    <main class="report stack" data-game={page.results.game}>
      {sections}
      {replayed && <ReplayDialog game={replayed} onClose={() => setReplayed(undefined)} />}
    </main>
  );
}

function Sections({ page, onReplay }: { page: ReportPage; onReplay(game: ShownGame): void }): VNode {
  const { results, entrants } = page;
  const isClass = results.seed !== undefined;
  const [titles, ...rows] = standingsTable(results);
  const rowAt = (place: number): Record<string, string> =>
    Object.fromEntries(titles.map((title, column) => [title, rows[place][column]]));
  return (
    <>
      <header>
        <h1>{isClass ? "Tournament results" : results.bots[0].name}</h1>
        <p>{describeResults(results, entrants)}</p>
        {isClass && <small class="soft">Seed {results.seed}</small>}
      </header>
      {isClass && <Standings results={results} />}
      {results.headToHead.length > 1 && <HeadToHead results={results} />}
      {ranking(results).map((bot, place) => (
        <BotCard key={bot} bot={bot} row={rowAt(place)} {...page} onReplay={onReplay} />
      ))}
    </>
  );
}
