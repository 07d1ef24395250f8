import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Advisor } from "../../battleship/play/advisor.js";
import { pictureOf, type Square } from "../../battleship/play/picture.js";
import { formatCell } from "../../battleship/rules/cell.js";
import { blockedCells } from "../../battleship/rules/placements.js";
import { PRESET_NAMES } from "../../battleship/rules/presets.js";
import { parseRules, presetOf } from "../../battleship/rules/rules.js";
import type { Analysis } from "../../battleship/solver/index.js";
import type { Position } from "../../battleship/solver/position.js";
import { cellCount } from "../../core/grid.js";
import { capitalised } from "../../core/text.js";
import { RulesEditor } from "../battleship/rules-editor.js";
import { SeaGrid } from "../battleship/sea.js";
import { workerThinker } from "../battleship/thinker.js";
import { pageHost } from "../shell/host.js";
import { Page } from "../shell/page.js";
import { type PageProps, restate } from "../shell/route.js";
import { Button } from "../ui/buttons.js";
import { CommandButton, KeyHints, useCommands } from "../ui/commands.js";
import { Dialog } from "../ui/dialog.js";
import { Select, Switch } from "../ui/fields.js";
import { useModel } from "../ui/model.js";
import { ShareButton } from "../ui/share.js";
import { openNotebook, solverLink } from "./address.js";
import { Advice, Lookahead, Remaining, ShipChoice } from "./advice.js";
import { HiderCard } from "./hider.js";
import "./solver.css";

export function SolverPage({ route }: PageProps): VNode {
  const [notebook] = useState(() => openNotebook(route.query));
  const { view, commands } = useModel(() => new Advisor(pageHost, notebook, workerThinker));
  const [isEditingRules, setEditingRules] = useState(false);
  const { position, analysis, isCurrent, suggestion, fault, cursor, lastChanged } = view;
  const { rules } = position;
  const preset = presetOf(rules);
  const link = solverLink(position);
  const suggested = suggestion === undefined ? "…" : formatCell(rules, suggestion);
  useCommands(commands);
  useEffect(() => restate(link), [link]);
  useEffect(() => {
    if (notebook.displaces) pageHost.notify("This link replaced the board that you had here", commands.undo);
  }, []);

  return (
    <Page title="Battleship solver" game="battleship" class="solver">
      <div class="split">
        <div class="row tight picker">
          <div class="grow">
            <Select
              label="Which game?"
              value={preset ?? "custom"}
              choices={preset ? PRESET_NAMES : [...PRESET_NAMES, "custom"]}
              onChange={(name) => commands.rules(parseRules(name))}
            />
          </div>
          <Button icon="pencil" label="Customise the rules" onClick={() => setEditingRules(true)} />
        </div>
        <section class="card board-card" aria-label="Board">
          <SeaGrid
            grid={rules}
            label="Their board. Choose a cell to mark it miss, hit, sunk or unknown, in turn"
            squares={squaresOf(position, analysis)}
            deduced={analysis && pictureOf(position).squares}
            heat={analysis?.probability.flat()}
            tags={{ best: suggestion === undefined ? [] : [suggestion], wrong: fault?.cells ?? [] }}
            cursor={{ cell: cursor, move: commands.move }}
            onPick={commands.cycle}
          />
          {analysis && <Remaining rules={rules} analysis={analysis} />}
        </section>
        <div class="stack">
          <section class="card stack advice" aria-label="Advice" aria-busy={!isCurrent}>
            <Advice {...view} />
            <div class="row fill tight">
              <strong class="answered">{suggested}</strong>
              {(["miss", "hit", "sunk"] as const).map((outcome) => (
                <Button
                  key={outcome}
                  primary
                  disabled={!analysis?.best.length}
                  onClick={() => commands.answer(outcome)}
                >
                  {/* A button that now answers for another cell has new words, and so ignores a second tap. */}
                  <span class="unseen">{suggested} </span>
                  {capitalised(outcome)}
                </Button>
              ))}
              <CommandButton bare icon="undo" command={commands.undo} />
            </div>
            {lastChanged && (
              <ShipChoice
                rules={rules}
                shot={lastChanged}
                onChange={(answer) => commands.record({ cell: lastChanged.cell, ...answer })}
              />
            )}
            <Lookahead {...view} />
            <p class="soft">Or tap any cell: once for a miss, twice for a hit, three times for sunk.</p>
          </section>
          <section class="card stack" aria-label="Game">
            <Switch label={commands.order.label} value={!position.unordered} onChange={commands.order} />
            <p class="soft">
              {position.unordered
                ? "Copy a board in any order. Mark any or all of a sunk ship's cells as sunk."
                : "Mark as sunk only the shot that sank a ship. Knowing the order sharpens the odds."}
            </p>
            <div class="row fill">
              <ShareButton link={link}>Share</ShareButton>
              <CommandButton icon="bin" command={commands.clear} />
            </div>
            <KeyHints commands={commands} />
          </section>
          <HiderCard view={view} commands={commands} />
        </div>
      </div>
      {isEditingRules && (
        <Dialog title="The game's rules" onClose={() => setEditingRules(false)}>
          <RulesEditor scope="solver" rules={rules} onChange={commands.rules} />
          <Button primary onClick={() => setEditingRules(false)}>
            Done
          </Button>
        </Dialog>
      )}
    </Page>
  );
}

/** The marks as they were entered, and as water every cell that no layout uses. */
function squaresOf({ rules, shots }: Position, analysis: Analysis | undefined): Square[] {
  const chances = analysis?.method === "sampled" ? undefined : analysis?.probability.flat();
  const squares = Array.from(
    { length: cellCount(rules) },
    (_, cell): Square => ({ mark: chances?.[cell] === 0 ? "water" : "unknown" }),
  );
  for (const cell of blockedCells(rules)) squares[cell] = { mark: "blocked" };
  for (const { cell, outcome } of shots) squares[cell] = { mark: outcome };
  return squares;
}
