import { isDeepStrictEqual } from "node:util";
import { LRUCache } from "lru-cache";
import { builtInWorlds } from "../content/built-in.ts";
import { Lookup } from "../content/lookup.ts";
import { loadStoredPack } from "../content/packs/stored-pack.ts";
import { DEFAULT_SERVER_SETTINGS, type Server, storedPack } from "../services/server.ts";
import type { Database } from "../store/database.ts";
import { readServer, type StoredServer } from "../store/servers.ts";
import { TurnQueue } from "./turn-queue.ts";
import { UploadAllowance } from "./upload-allowance.ts";

/** In servers with no packs of their own; one with packs weighs as much as a hundred of those, each. */
const CAPACITY = 20_000;
const WEIGHT_OF_A_PACK = 100;

/** Parsing a pack is slow, so the worlds of an `earlier` state are kept where their packs are the same. */
function assemble({ settings, packs }: StoredServer, earlier: Server | undefined): Server {
  const own = packs
    .filter(({ kind }) => kind === "world")
    .map((pack) =>
      earlier && isDeepStrictEqual(pack, storedPack(earlier, "world", pack.id))
        ? earlier.worlds.require(pack.id)
        : loadStoredPack(pack.source, JSON.parse(pack.retired ?? "{}")),
    );
  const worlds = new Map([...builtInWorlds().all, ...own].map((world) => [world.id, world]));
  return { settings, packs, worlds: new Lookup([...worlds.values()]) };
}

/** Each server's settings and worlds, from a bounded cache. */
export class Servers {
  readonly uploads = new UploadAllowance();
  readonly #turns = new TurnQueue();
  readonly #database: Database;
  readonly #untouched: Server = { settings: DEFAULT_SERVER_SETTINGS, worlds: builtInWorlds(), packs: [] };
  readonly #loads = new LRUCache<string, Promise<Server>>({ maxSize: CAPACITY });

  constructor(database: Database) {
    this.#database = database;
  }

  get(guildId: string): Promise<Server> {
    return this.#loads.get(guildId) ?? this.#load(guildId);
  }

  /** Runs work after the earlier work on the same topic, such as one server's resets. */
  inTurn<Result>(topic: string, work: () => Promise<Result>): Promise<Result> {
    return this.#turns.run([topic], work);
  }

  /** Lets `write` change a server's settings or packs, one change at a time. Whoever asks afterwards gets the new state. */
  change<Result>(guildId: string, write: (server: Server) => Promise<Result>): Promise<Result> {
    return this.inTurn(`server:${guildId}`, async () => {
      const before = await this.get(guildId);
      // Whether a failed write landed is not always known, so the disk is asked in either case.
      return write(before).finally(() => void this.#load(guildId, before));
    });
  }

  #load(guildId: string, earlier?: Server): Promise<Server> {
    const load = readServer(this.#database, guildId).then((stored) =>
      stored ? assemble(stored, earlier) : this.#untouched,
    );
    this.forget(guildId);
    this.#loads.set(guildId, load, { size: 1 });
    load.then(
      ({ packs }) => {
        if (packs.length === 0 || this.#loads.peek(guildId) !== load) return;
        this.#loads.delete(guildId);
        this.#loads.set(guildId, load, { size: packs.length * WEIGHT_OF_A_PACK });
      },
      () => this.forget(guildId),
    );
    return load;
  }

  /** Call after changing a server's rows by any other way than `change`. */
  forget(guildId: string): void {
    this.#loads.delete(guildId);
  }
}
