import { LRUCache } from "lru-cache";
import { builtInWorlds } from "../content/built-in.ts";
import { Lookup } from "../content/lookup.ts";
import { loadStoredPack } from "../content/packs/stored-pack.ts";
import { DEFAULT_SERVER_SETTINGS, type Server } from "../services/server.ts";
import type { Database } from "../store/database.ts";
import { readServer, type StoredServer } from "../store/servers.ts";

/** In servers with no packs of their own; one with packs weighs as much as a hundred of those, each. */
const CAPACITY = 20_000;
const WEIGHT_OF_A_PACK = 100;

function assemble({ settings, packs }: StoredServer): Server {
  const own = packs
    .filter(({ kind }) => kind === "world")
    .map(({ source, retired }) => loadStoredPack(source, JSON.parse(retired ?? "{}")));
  const worlds = new Map([...builtInWorlds().all, ...own].map((world) => [world.id, world]));
  return { settings, packs, worlds: new Lookup([...worlds.values()]) };
}

/** Each server's settings and worlds, from a bounded cache. */
export class Servers {
  readonly #database: Database;
  readonly #untouched: Server = { settings: DEFAULT_SERVER_SETTINGS, worlds: builtInWorlds(), packs: [] };
  readonly #loads = new LRUCache<string, Promise<Server>>({ maxSize: CAPACITY });

  constructor(database: Database) {
    this.#database = database;
  }

  get(guildId: string): Promise<Server> {
    const known = this.#loads.get(guildId);
    if (known) return known;
    const load = readServer(this.#database, guildId).then((stored) => (stored ? assemble(stored) : this.#untouched));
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

  /** Call after changing a server's rows. */
  forget(guildId: string): void {
    this.#loads.delete(guildId);
  }
}
