import { strToU8, unzipSync, zipSync } from "fflate";
import { expect, test } from "vitest";
import { snakeGame } from "../snake/rules/game.js";
import { parseRules } from "../snake/rules/rules.js";
import { makeBackup, restoreBackup } from "./backup.js";
import { addRecord, SavedGames } from "./saved-games.js";
import { Session } from "./session.js";
import { memoryStore, testHost } from "./testing.js";

async function storeWith(...games: string[][]) {
  const store = memoryStore(snakeGame);
  for (const directions of games) {
    const session = Session.start(snakeGame, parseRules("arcade"), {
      seed: 1,
      started: "2027-01-01T00:00:00.000Z",
    });
    for (const direction of directions) session.play([direction, 1]);
    await addRecord(store, session.record, { played: 5 });
  }
  return store;
}

async function movesIn(store) {
  const records = await Promise.all((await store.games()).map(({ id }) => store.loadGame(id)));
  return records.map(({ moves }) => moves.slice(1).join(" ")).sort();
}

test.each([
  ["one that is missing", [], ["up,2"]],
  ["the same", [["up", "up"]], ["up,2"]],
  ["one that has since been played on", [["up", "up", "up", "left"]], ["up,3 left,1"]],
  ["one that the backup has played on", [["up"]], ["up,2"]],
  ["one that went another way", [["down"]], ["down,1", "up,2"]],
])("restoring a game over %s loses and doubles nothing, even twice", async (_, here, expected) => {
  const { bytes } = await makeBackup(await storeWith(["up", "up"]));
  const store = await storeWith(...here);
  await Promise.all([restoreBackup(store, bytes), restoreBackup(store, bytes)]);
  expect(await restoreBackup(store, bytes)).toEqual({ added: 0, present: 1, faults: [] });
  expect(await movesIn(store)).toEqual(expected);
});

test("a backup that was unpacked and packed again, as on a Mac, is restored", async () => {
  const files = Object.entries(unzipSync((await makeBackup(await storeWith(["up"]))).bytes));
  const folder = { ...Object.fromEntries(files), "games/.DS_Store": new Uint8Array([255]) };
  const restored = await restoreBackup(await storeWith(), zipSync({ "rumpus-2027": folder }));
  expect(restored).toEqual({ added: 1, present: 0, faults: [] });
});

test("two different levels of one name are both kept", async () => {
  const [from, to] = [memoryStore(), memoryStore()];
  await from.putText("levels", "pond", "theirs");
  await to.putText("levels", "pond", "ours");
  const { bytes } = await makeBackup(from);
  for (const added of [1, 0]) expect((await restoreBackup(to, bytes)).added).toBe(added);
  expect((await to.texts("levels")).map(({ text }) => text)).toEqual(["ours", "theirs"]);
});

test("a damaged entry is named and the rest restored, and no name leaves its folder", async () => {
  const store = memoryStore(snakeGame);
  const files = {
    "rumpus-backup.json": '{"backup":1}',
    "games/a.jsonl": "rubbish",
    "levels/../../x.nsnake": "level",
  };
  const bytes = zipSync(
    Object.fromEntries(Object.entries(files).map(([name, text]) => [name, strToU8(text)])),
  );
  expect((await restoreBackup(store, bytes)).faults).toEqual(["games/a.jsonl: this is not a Rumpus record"]);
  expect(await store.texts("levels")).toEqual([{ id: "______x", text: "level" }]);
});

test.each([
  [strToU8("not a zip"), "not a Rumpus backup"],
  [zipSync({ other: strToU8("") }), "not a Rumpus backup"],
  [zipSync({ "rumpus-backup.json": strToU8('{"backup":2}') }), "a newer Rumpus"],
])("file %# is refused", (bytes, message) =>
  expect(restoreBackup(memoryStore(), bytes)).rejects.toThrow(message),
);

test("saved games say what they are, are deleted together, and come back with Undo", async () => {
  const host = testHost(await storeWith(["up"], ["left"]));
  const list = new SavedGames(host);
  await list.commands.refresh();
  expect(list.view.rows.map(({ title, state }) => `${title}. ${state}`)).toEqual([
    "Snake: arcade, 20×20, speed 8. Score 0, length 3",
    "Snake: arcade, 20×20, speed 8. Ran into itself, score 0",
  ]);
  list.commands.markAll();
  await list.commands.deleteMarked();
  expect(list.view.rows).toEqual([]);
  await host.notices[0].undo();
  expect(await movesIn(host.store)).toEqual(["left,1", "up,1"]);
});
