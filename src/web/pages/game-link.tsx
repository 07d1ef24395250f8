import type { VNode } from "preact";
import { capitalised } from "../../core/text.js";
import { linkTo } from "../shell/route.js";
import type { StoredGame } from "../store/database.js";
import { Icon } from "../ui/icon.js";
import "./pages.css";

/** Leads to the rest of an unfinished game, or to the replay of a finished one. */
export function GameLink({ game: { id, header, result, progress, played } }: { game: StoredGame }): VNode {
  const when = new Date(played).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" });
  return (
    <a class="game-link" data-game={header.game} href={linkTo(`${result ? "replay" : "game"}/${id}`)}>
      <span class="badge">
        <Icon name={result ? "undo" : "play"} />
      </span>
      <span class="grow">
        <strong>
          {result ? "Replay" : "Continue"} {capitalised(header.game)}
        </strong>
        <span class="soft">{capitalised(result?.summary ?? progress)}</span>
        <span class="soft when">{when}</span>
      </span>
    </a>
  );
}
