import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { within } from "../../core/errors.js";
import { GAME_NAMES } from "../../core/game.js";
import { MAX_SEED } from "../../core/random.js";
import { parseJson } from "../../core/schema.js";
import { Session, type SessionStart } from "../../core/session.js";
import { parseChoice, parseWholeNumber } from "../../core/text.js";
import { GAMES, type PlayProps, type WebGame } from "../games.js";
import { Loaded } from "../shell/loaded.js";
import { linkTo, type PageProps, restate } from "../shell/route.js";
import { BrowserJournal, loadGame, type Opened } from "../store/journal.js";

type AnySession = Session<unknown, unknown, unknown>;

/** A game from a link. Once it is first saved, the address becomes the saved game's, so a reload goes on with it. */
export function NewGamePage({ route: { path, query } }: PageProps): VNode {
  const load = async (): Promise<Table> => {
    const damaged = "this link is damaged";
    const { webGame } = await GAMES[within(damaged, () => parseChoice(path[1] ?? "", GAME_NAMES, "game"))]();
    const seed = within(`${damaged}: seed`, () => parseWholeNumber(query.get("seed") ?? "", 0, MAX_SEED));
    const setup = within(`${damaged}: setup`, () =>
      webGame.game.parseSetup(parseJson(query.get("setup") ?? "")),
    );
    return new Table(webGame, (table) => webGame.start(setup, table.startWith(seed)));
  };
  return <Loaded load={load}>{(table) => <Playing table={table} />}</Loaded>;
}

export function SavedGamePage({ route: { path } }: PageProps): VNode {
  const load = async (): Promise<Table> => {
    const opened = await loadGame(path[1] ?? "");
    const { webGame } = await GAMES[opened.record.header.game]();
    const resume = (table: Table): AnySession =>
      Session.resume(webGame.game, opened.record, table.journalFor(opened));
    return new Table(webGame, (table) => within("this saved game is damaged", () => resume(table)));
  };
  return <Loaded load={load}>{(table) => <Playing table={table} />}</Loaded>;
}

function Playing({ table }: { table: Table }): VNode {
  const [{ session, startWith, follow, stored }] = useState(table);
  useEffect(() => () => table.leave(), [table]);
  return <table.webGame.Play session={session} startWith={startWith} follow={follow} stored={stored} />;
}

/** Ties the game on screen to its journal and to the address. */
class Table implements PlayProps<unknown, unknown, unknown> {
  session: AnySession;
  private journal: BrowserJournal | undefined;
  private id: string | undefined;
  private isOnScreen = true;

  constructor(
    readonly webGame: WebGame,
    begin: (table: Table) => AnySession,
  ) {
    this.session = begin(this);
  }

  readonly startWith = (seed: number): SessionStart => ({
    seed,
    started: new Date().toISOString(),
    journal: this.journalFor(),
  });

  readonly follow = (session: AnySession): void => {
    this.session = session;
  };

  readonly stored = async (): Promise<string | undefined> =>
    (await this.journal?.settled()) ? this.id : undefined;

  journalFor(opened?: Opened): BrowserJournal {
    const journal: BrowserJournal = new BrowserJournal(
      {
        progress: () => this.webGame.game.progress(this.session.state),
        onStored: (id) => {
          if (journal !== this.journal) return;
          this.id = id;
          if (this.isOnScreen) restate(linkTo(`game/${id}`));
        },
      },
      opened,
    );
    this.journal = journal;
    this.id = opened?.id;
    return journal;
  }

  leave(): void {
    this.isOnScreen = false;
  }
}
