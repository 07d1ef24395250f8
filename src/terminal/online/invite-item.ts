import type { GameName } from "../../core/game.js";
import { fieldsOf } from "../../core/settings.js";
import { ROOM_SETTINGS, USUAL_OPTIONS } from "../../online/settings.js";
import { Form, type Item } from "../kit/form.js";
import { settingItems } from "../kit/items.js";
import type { App } from "../kit/screen.js";

/** For a game's menu, with those of a room's settings that the game has. The network's code loads when it is chosen. */
export function inviteItem(
  app: App,
  game: GameName,
  setup: () => unknown,
  ...offered: (keyof typeof ROOM_SETTINGS)[]
): Item {
  let options = USUAL_OPTIONS;
  const start = async (): Promise<void> =>
    (await import("./entering.js")).invite(app, { game, setup: setup(), options });
  const fields = (): ReturnType<typeof fieldsOf> =>
    fieldsOf(ROOM_SETTINGS, options, (changes) => (options = { ...options, ...changes }));
  const items = (): Item[] => [
    { label: "Make the link", open: start },
    ...settingItems(fields().filter(({ name }) => (offered as string[]).includes(name))),
  ];
  return {
    label: "Invite a friend",
    hint: "Play someone elsewhere, by a link. It needs rumpus web to be running.",
    open: () => (offered.length > 0 ? app.push(new Form({ heading: "Invite a friend", items })) : start()),
  };
}
