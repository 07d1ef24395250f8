/** A game whose only secret is its seed: the server sends its moves, and each device plays them on a copy. */
import type { Game, Result } from "./game.js";
import type { Hosting, Remote } from "./hosted.js";
import type { RecordHeader } from "./record.js";
import { Session } from "./session.js";

/** The record's moves from number `from` on, as of a `revision`. */
export interface Tail {
  readonly revision: number;
  readonly from: number;
  readonly moves: readonly unknown[];
}

export function wholeRecord(hosting: Hosting): Tail & { header: RecordHeader } {
  return { ...recordTail(hosting, undefined, 0), header: { ...hosting.session.header, seed: 0 } };
}

export function recordTail({ session, revision }: Hosting, _seat: number | undefined, from: number): Tail {
  return { revision, from, moves: session.moves.slice(from) };
}

export interface Mirror<Setup, State, Move, Outcome extends Result> {
  /** What is played or undone in it shows at once, and is sent as a `Tail` for the revision that it was made on. */
  readonly session: Session<Setup, State, Move, Outcome>;
  /** Called when the server's moves have changed the session. Set it to follow them. */
  onChange?: () => void;
}

export function mirrorOf<Setup, State, Move, Outcome extends Result>(
  game: Game<Setup, State, Move, Outcome>,
  remote: Remote,
): Mirror<Setup, State, Move, Outcome> {
  const told: unknown[] = [];
  let revision = 0;
  /** How many moves, at the least, are the same in `told` and in the session. */
  let agreed = 0;
  let isFollowing = false;
  let mirror: Mirror<Setup, State, Move, Outcome> | undefined;
  const journal = {
    save({ moves }: { moves: readonly unknown[] }, from: number): void {
      if (isFollowing) return;
      agreed = Math.min(agreed, from);
      remote.send({ revision: revision++, from, moves: moves.slice(from) } satisfies Tail);
    },
  };
  remote.listen((news) => {
    const tail = ("view" in news ? news.view : news.update) as ReturnType<typeof wholeRecord>;
    told.splice(tail.from, Infinity, ...tail.moves);
    agreed = Math.min(agreed, tail.from);
    // Chance is the server's, which alone has the seed.
    mirror ??= {
      session: Session.resume({ ...game, chance: undefined }, { header: tail.header, moves: [] }, journal),
    };
    // This device is ahead of the server until all that it sent is answered.
    if (remote.unanswered > 0) return;
    revision = tail.revision;
    const { moves } = mirror.session;
    while (agreed < moves.length && JSON.stringify(moves[agreed]) === JSON.stringify(told[agreed])) agreed++;
    if (agreed === told.length && agreed === moves.length) return;
    isFollowing = true;
    try {
      mirror.session.replace(agreed, told.slice(agreed));
    } finally {
      isFollowing = false;
    }
    mirror.onChange?.();
  });
  return mirror as Mirror<Setup, State, Move, Outcome>;
}
