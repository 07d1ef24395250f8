import { RumpusError } from "../../core/errors.js";
import type { GameName } from "../../core/game.js";
import type { Hosted } from "../../core/hosted.js";
import { explained } from "../../storage/files.js";
import type { Warn } from "../../storage/shelves.js";
import { type Hello, type NewRoom, newSecret } from "../protocol.js";
import { loadHosted } from "./games.js";
import type { Limits } from "./limits.js";
import { Gone, LiveRoom } from "./live-room.js";
import { RoomFile } from "./room-file.js";
import { SavedRoom } from "./saved-room.js";
import { Thinkers } from "./thinkers.js";

const DAY_MS = 24 * 60 * 60 * 1000;

/** Every room in a folder. Only those that someone is connected to are in memory. */
export class Rooms {
  private readonly live = new Map<string, LiveRoom>();
  private readonly thinkers: Thinkers;
  private readonly madeToday = new Map<string, number>();
  private readonly tidying = setInterval(() => this.tidy(), DAY_MS).unref();

  constructor(
    private readonly folder: string,
    private readonly limits: Limits,
    private readonly warn: Warn,
  ) {
    this.thinkers = new Thinkers(limits.thinkingMs);
    this.tidy();
  }

  /** Opens or makes the room, and hands it to `use` with no wait between, in which it might close again. */
  async open(
    id: string,
    { create, secret }: Hello,
    address: string,
    use: (room: LiveRoom) => void,
  ): Promise<void> {
    const games = await loadHosted();
    if (create && !RoomFile.exists(this.folder, id)) {
      const hosted = hostedOf(games, create.game);
      const setup = hosted.game.parseSetup(create.setup);
      if (!hosted.seats(setup).some(({ isPerson }) => isPerson))
        throw new RumpusError("a room needs a person to play in it");
      this.count(address);
      if (hosted.check) await this.thinkers.run({ game: create.game, task: "check", given: setup });
      if (!RoomFile.exists(this.folder, id)) this.make(id, hosted, { ...create, setup }, secret);
    }
    const room = this.live.get(id) ?? this.load(id, games);
    try {
      use(room);
    } finally {
      room.closeIfEmpty();
    }
  }

  async close(): Promise<void> {
    clearInterval(this.tidying);
    for (const room of this.live.values()) room.close();
    await this.thinkers.close();
  }

  private count(address: string): void {
    const made = this.madeToday.get(address) ?? 0;
    if (made >= this.limits.newRoomsADay)
      throw new RumpusError("this address has started too many games today");
    this.madeToday.set(address, made + 1);
  }

  private make(id: string, hosted: Hosted, { name = "", ...create }: NewRoom, secret: string): void {
    const given = hosted.seats(create.setup);
    const seats = given.map(({ name, isPerson }) => ({
      name,
      wins: 0,
      invitation: isPerson ? newSecret() : undefined,
    }));
    const facts = { ...create, seats, watching: newSecret(), round: 0 };
    const room = this.bringToLife(
      id,
      new SavedRoom(hosted, RoomFile.open(this.folder, id).file, [{ facts }]),
      Date.now(),
    );
    room.act(() =>
      room.seatPerson(
        given.findIndex(({ isPerson }) => isPerson),
        secret,
        name,
      ),
    );
    if (!this.live.has(id)) throw new RumpusError("the server could not save this game");
  }

  private load(id: string, games: ReadonlyMap<GameName, Hosted>): LiveRoom {
    if (!RoomFile.exists(this.folder, id)) {
      throw new Gone(
        `there is no such game here; one is removed after ${this.limits.idleDays} days without a move`,
      );
    }
    const { file, changes, changed } = RoomFile.open(this.folder, id);
    try {
      if (!changes[0]?.facts) throw new Gone("this game was never saved; start another");
      return this.bringToLife(
        id,
        new SavedRoom(hostedOf(games, changes[0].facts.game), file, changes),
        changed,
      );
    } catch (error) {
      file.close();
      throw error;
    }
  }

  private bringToLife(id: string, saved: SavedRoom, changed: number): LiveRoom {
    const onClose = (failure: unknown): void => {
      this.live.delete(id);
      if (failure) this.warn(`room ${id}: ${(explained(failure) as Error).message}`);
    };
    const room = new LiveRoom(saved, { thinkers: this.thinkers, limits: this.limits, onClose }, changed);
    this.live.set(id, room);
    return room;
  }

  private tidy(): void {
    this.madeToday.clear();
    try {
      RoomFile.removeIdle(this.folder, Date.now() - this.limits.idleDays * DAY_MS, (id) => this.live.has(id));
    } catch (error) {
      this.warn(`idle rooms were not removed: ${(explained(error) as Error).message}`);
    }
  }
}

function hostedOf(games: ReadonlyMap<GameName, Hosted>, game: GameName): Hosted {
  const hosted = games.get(game);
  if (!hosted) throw new RumpusError(`${game} is not played over a network`);
  return hosted;
}
