import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { describeResults, type Exhibit, type ReportPage, ranking } from "../../arena/results.js";
import { BotCard } from "./bot-card.js";
import { ReplayDialog } from "./replay-dialog.js";
import { HeadToHead, Standings } from "./tables.js";

export function Report({ page: { results, exhibits, entrants } }: { page: ReportPage }): VNode {
  const [replayed, setReplayed] = useState<Exhibit>();
  const isClass = results.seed !== undefined;
  return (
    <main class="report stack" data-game={results.game}>
      <header>
        <h1>{isClass ? "Tournament results" : results.bots[0].name}</h1>
        <p>{describeResults(results, entrants)}</p>
        {isClass && <small class="soft">Seed {results.seed}</small>}
      </header>
      {isClass && <Standings results={results} />}
      {results.headToHead.length > 1 && <HeadToHead results={results} />}
      {ranking(results).map((bot) => (
        <BotCard
          key={bot}
          bot={bot}
          results={results}
          entrants={entrants}
          exhibits={exhibits.filter((exhibit) => exhibit.bot === bot)}
          onReplay={setReplayed}
        />
      ))}
      {replayed && <ReplayDialog exhibit={replayed} onClose={() => setReplayed(undefined)} />}
    </main>
  );
}
