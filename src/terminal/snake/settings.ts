import { cellAt } from "../../core/grid.js";
import { fieldsOf } from "../../core/settings.js";
import { levelToEdit } from "../../snake/play/editor.js";
import {
  OPEN_SIZE_SETTINGS,
  OPTION_SETTINGS,
  PACE_SETTINGS,
  RULE_SETTINGS,
} from "../../snake/play/settings.js";
import { OPEN, SnakeSetup } from "../../snake/play/setup.js";
import { Field } from "../../snake/rules/field.js";
import { STYLES } from "../../snake/rules/limits.js";
import { parseRules } from "../../snake/rules/rules.js";
import { WALL } from "../../snake/rules/terrain.js";
import { loadLevel } from "../../storage/level-files.js";
import { loadRules } from "../../storage/rules-files.js";
import { hostOf } from "../host.js";
import { Form, type Item } from "../kit/form.js";
import { choiceItem, settingItems } from "../kit/items.js";
import { type Size, wrap } from "../kit/layout.js";
import { pageScreen } from "../kit/page.js";
import type { App, Screen } from "../kit/screen.js";
import { thumbnail } from "./board.js";
import { editorScreen } from "./editor.js";
import { autopilotOf, newGameScreen } from "./play.js";
import { highScoreLines } from "./scores.js";

export function settingsScreen(app: App): Screen {
  const model = new SnakeSetup(hostOf(app));
  const { commands } = model;

  const items = (): Item[] => {
    const { rules, levels, chosen, autopilot, seed } = model.view;
    const play = (watch: boolean) => (): void =>
      app.push(
        newGameScreen(app, rules, { computer: autopilotOf(autopilot), watch, seed: seed ?? undefined }),
      );
    const rulesHint = "classroom is the course handout's game. Enter types the path of a JSON file.";
    return [
      { label: "Play", open: play(false) },
      { label: "Watch the autopilot", open: play(true) },
      {
        ...choiceItem("Rules", STYLES, rules.style, commands.preset, rulesHint),
        type: (path) => path && commands.openRules(loadRules(path, parseRules)),
        apart: true,
      },
      {
        ...choiceItem("Level", [OPEN, ...levels.map(({ id }) => id)], chosen?.id ?? OPEN, commands.level),
        value: chosen?.level.name ?? OPEN,
        hint: "Enter types the path of a .nsnake file.",
        type: (path) => path && commands.openLevel(loadLevel(path)),
        commands: { delete: commands.deleteLevel },
      },
      ...settingItems([
        ...fieldsOf({ ...OPEN_SIZE_SETTINGS, ...PACE_SETTINGS, ...RULE_SETTINGS }, rules, commands.change),
        ...fieldsOf(OPTION_SETTINGS, { autopilot, seed }, commands.option),
      ]),
      {
        label: "High scores",
        apart: true,
        open() {
          const lines = highScoreLines(app.notify);
          app.push(pageScreen("High scores", () => lines));
        },
      },
      {
        label: chosen ? "Edit this level" : "Draw a level",
        open: () => app.push(editorScreen(app, levelToEdit(levels, chosen?.id))),
      },
    ];
  };

  const preview = (room: Size): string[] => {
    const { rules, chosen } = model.view;
    const field = new Field(rules);
    const start = field.length > 0 ? field.head : cellAt(rules, rules.rows, 0);
    const picture = thumbnail(rules, (cell) => field.contentAt(cell) === WALL, start, {
      ...room,
      rows: room.rows - 4,
    });
    const about = [chosen?.level.comment, chosen?.level.author].filter(Boolean).join(", by ");
    return [...picture, ...wrap(about, room.columns)];
  };
  return new Form({ model, heading: "Snake", items, preview, show: () => app.run(commands.refresh) });
}
