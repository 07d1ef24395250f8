import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import { within } from "../../core/errors.js";
import { fieldsOf } from "../../core/settings.js";
import { gridOf } from "../../snake/play/level-editing.js";
import {
  OPEN_SIZE_SETTINGS,
  OPTION_SETTINGS,
  PACE_SETTINGS,
  RULE_SETTINGS,
} from "../../snake/play/settings.js";
import { OPEN, type SetupView, SnakeSetup } from "../../snake/play/setup.js";
import { parseNsnake } from "../../snake/rules/level.js";
import { STYLES } from "../../snake/rules/limits.js";
import { abridgeRules, describeRules } from "../../snake/rules/rules.js";
import { playLink } from "../pages/links.js";
import { pageHost } from "../shell/host.js";
import { guarded } from "../shell/messages.js";
import { Page } from "../shell/page.js";
import { linkTo, navigate } from "../shell/route.js";
import { readText } from "../store/files.js";
import { Button, FileButton } from "../ui/buttons.js";
import { CommandButton } from "../ui/commands.js";
import { Radios } from "../ui/fields.js";
import { Icon } from "../ui/icon.js";
import { useModel } from "../ui/model.js";
import { SettingFields } from "../ui/settings.js";
import { Ground, StartMark } from "./lawn.js";

const { wrap, traps, ...FINER_SETTINGS } = RULE_SETTINGS;

export function SetupPage(): VNode {
  const model = useModel(() => new SnakeSetup(pageHost));
  const { view, commands } = model;
  const { rules, levels, chosen, autopilot, seed } = view;
  useEffect(() => void guarded(commands.refresh), []);

  const open = async (file: File): Promise<unknown> => {
    const text = await readText(file, 2 ** 20);
    return commands.openLevel(within(file.name, () => parseNsnake(text, file.name.replace(/\.\w+$/, ""))));
  };
  const play = async (): Promise<void> => {
    // Another tab may have changed the level. Blocked storage has its own banner, and play goes on.
    await guarded(commands.refresh);
    navigate(playLink("snake", abridgeRules(model.view.rules), model.view.seed ?? undefined));
  };
  const drawLevel = (id: string): VNode => {
    const level = levels.find((known) => known.id === id)?.level;
    return (
      <>
        <Ground grid={level ? gridOf(level) : { rows: 20, columns: 20 }} walls={level?.walls ?? []}>
          {level && <StartMark level={level} />}
        </Ground>
        {level?.name ?? "Open"}
      </>
    );
  };
  return (
    <Page title="Snake" game="snake">
      <div class="split">
        <section class="card stack levels" aria-label="Board">
          <a class="button" href={linkTo("versus")}>
            <Icon name="person" />
            Snake versus: play against others
          </a>
          <Radios label="Rules" value={rules.style} choices={STYLES} onChange={commands.preset} />
          <Radios
            label="Level"
            value={chosen?.id ?? OPEN}
            choices={[OPEN, ...levels.map(({ id }) => id)]}
            draw={drawLevel}
            onChange={commands.level}
          />
          <div class="row fill">
            <a class="button" href={linkTo(chosen ? `level/${encodeURIComponent(chosen.id)}` : "level")}>
              <Icon name="pencil" />
              {chosen ? "Edit this level" : "Draw a level"}
            </a>
            <FileButton onFile={open}>{commands.openLevel.label}</FileButton>
            {commands.deleteLevel.applies && <CommandButton bare icon="bin" command={commands.deleteLevel} />}
          </div>
        </section>
        <section class="card stack" aria-label="Settings">
          <SettingFields fields={fieldsOf({ ...PACE_SETTINGS, wrap, traps }, rules, commands.change)} />
          <details>
            <summary>More settings</summary>
            <div class="stack">
              <SettingFields
                fields={fieldsOf({ ...OPEN_SIZE_SETTINGS, ...FINER_SETTINGS }, rules, commands.change)}
              />
              <SettingFields fields={fieldsOf(OPTION_SETTINGS, { autopilot, seed }, commands.option)} />
            </div>
          </details>
          <HighScores {...view} />
        </section>
        <div class="start-bar">
          <Button primary icon="play" onClick={play}>
            Play
          </Button>
        </div>
      </div>
    </Page>
  );
}

function HighScores({ rules, scores }: SetupView): VNode {
  return (
    <>
      <h2>High scores</h2>
      <p class="soft">
        {scores.length === 0 ? `None yet for ${describeRules(rules)}.` : describeRules(rules)}
      </p>
      <ol class="list">
        {scores.slice(0, 5).map(({ score, started }) => (
          <li key={started}>
            <strong>{score}</strong>
            <span class="soft">
              {new Date(started).toLocaleDateString(undefined, { dateStyle: "medium" })}
            </span>
          </li>
        ))}
      </ol>
    </>
  );
}
