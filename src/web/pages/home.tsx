import type { VNode } from "preact";
import { loadedValue, useLoaded } from "../shell/loaded.js";
import { Page } from "../shell/page.js";
import { unfinishedGames } from "../store/database.js";
import { Icon } from "../ui/icon.js";
import { BattleshipArt, BowlingArt, SnakeArt, SolverArt } from "./art.js";
import { GameLink } from "./game-link.js";

const TILES = [
  { game: "battleship", title: "Battleship", blurb: "Hide your fleet. Find theirs.", Art: BattleshipArt },
  { game: "snake", title: "Snake", blurb: "Eat, grow, and mind your tail.", Art: SnakeArt },
  { game: "bowling", title: "Bowling", blurb: "Hook it in, or keep score at the alley.", Art: BowlingArt },
] as const;

export function HomePage(): VNode {
  const unfinished = loadedValue(useLoaded(() => unfinishedGames(3))) ?? [];
  return (
    <Page title="Rumpus" back={null} class="home">
      <p class="hero">
        Three old games, <span>all grown up.</span>
      </p>
      <nav aria-label="Games" class="tiles">
        {TILES.map(({ game, title, blurb, Art }) => (
          <a key={game} class="tile card" data-game={game} href={`#/${game}`}>
            <Art />
            <span>
              <strong>{title}</strong>
              {blurb}
            </span>
          </a>
        ))}
        <a class="tile card wide" data-game="battleship" href="#/solver">
          <SolverArt />
          <span>
            <strong>Battleship solver</strong>
            Playing somewhere else? Get the exact odds and the best shot.
          </span>
        </a>
        <section class="card stack recent" aria-label="Your games">
          {unfinished.map((game) => (
            <GameLink key={game.id} game={game} />
          ))}
          <a class="game-link" href="#/saved">
            <span class="badge">
              <Icon name="open" />
            </span>
            <span class="grow">
              <strong>Saved games</strong>
              <span class="soft">Every move is kept, and it all works offline.</span>
            </span>
          </a>
        </section>
      </nav>
    </Page>
  );
}
