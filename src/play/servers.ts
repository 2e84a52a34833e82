import { setImmediate as nextTurn, setTimeout as sleep } from "node:timers/promises";
import { isDeepStrictEqual } from "node:util";
import { LRUCache } from "lru-cache";
import { builtInWorlds } from "../content/built-in.ts";
import { Lookup } from "../content/lookup.ts";
import { stepsToOpen } from "../content/packs/stored-pack.ts";
import type { World } from "../content/world.ts";
import { isUnopened, type Server, type StoredPack, standInFor, storedPack } from "../services/kernel/server.ts";
import type { Database } from "../store/database.ts";
import { readPacks, readServerSettings } from "../store/servers.ts";
import { readStays } from "../store/stays.ts";
import { readWorkParties } from "../store/work-parties.ts";
import { TurnQueue } from "./turn-queue.ts";
import { UploadAllowance } from "./upload-allowance.ts";

/** The cache counts bytes of memory, estimated from the length of each pack's text. */
const CAPACITY = 192 * 2 ** 20;
const BYTES_A_SERVER = 10_000;
/** Even a pack of one line opens as a whole world. */
const BYTES_A_WORLD = 2 ** 20;
const BYTES_A_CHARACTER = 4;
/** A reply takes several turns of the event loop, so the pause after a step of opening is this share of the step. */
const PAUSE_SHARE = 0.25;

function bytesOf(packs: readonly StoredPack[]): number {
  let bytes = BYTES_A_SERVER;
  for (const { kind, source, parsed, retired } of packs) {
    const characters = source.length + (parsed?.length ?? 0) + (retired?.length ?? 0);
    bytes += characters * BYTES_A_CHARACTER + (kind === "world" ? BYTES_A_WORLD : 0);
  }
  // The cache would not keep a server that outweighs it, and each command would open every pack again.
  return Math.min(bytes, CAPACITY / 2);
}

/** Opening a pack is slow, so the world of an `earlier` state is kept if its pack is the same. */
async function worldOf(pack: StoredPack, earlier: Server | undefined): Promise<World> {
  const isSame = earlier && isDeepStrictEqual(pack, storedPack(earlier, "world", pack.id));
  if (isSame && !isUnopened(earlier, pack.id)) return earlier.worlds.require(pack.id);
  const steps = stepsToOpen(pack);
  for (;;) {
    const startedAt = performance.now();
    const step = steps.next();
    await sleep((performance.now() - startedAt) * PAUSE_SHARE);
    if (step.done) return step.value;
  }
}

/** All but the packs. */
async function readState(
  database: Database,
  guildId: string,
  earlier: Server | undefined,
): Promise<Pick<Server, "settings" | "workParties" | "stays">> {
  const [settings, workParties, stays] = await Promise.all([
    readServerSettings(database, guildId),
    readWorkParties(database, guildId),
    readStays(database, guildId, earlier?.stays),
  ]);
  return { settings, workParties, stays };
}

async function readServer(database: Database, guildId: string, earlier?: Server): Promise<Server> {
  const [state, packs] = await Promise.all([readState(database, guildId, earlier), readPacks(database, guildId)]);
  if (packs.length === 0) return { ...state, packs, worlds: builtInWorlds() };
  const worlds = new Map(builtInWorlds().all.map((world) => [world.id, world]));
  const unopened: string[] = [];
  for (const pack of packs.filter(({ kind }) => kind === "world")) {
    // A pack that cannot be opened stops only its own world. `doctor` says what is wrong with it.
    const world = await worldOf(pack, earlier).catch(() => undefined);
    if (!world) unopened.push(pack.id);
    worlds.set(pack.id, world ?? standInFor(pack.id));
  }
  return { ...state, packs, worlds: new Lookup([...worlds.values()]), unopened };
}

type Change<Result> = (server: Server) => Promise<Result>;

/** Each server's settings and worlds, from a bounded cache. */
export class Servers {
  readonly uploads = new UploadAllowance();
  readonly #turns = new TurnQueue();
  readonly #database: Database;
  readonly #rereads = new Map<string, Promise<unknown>>();
  readonly #loads = new LRUCache<string, Promise<Server>>({ maxSize: CAPACITY });

  constructor(database: Database) {
    this.#database = database;
  }

  get(guildId: string): Promise<Server> {
    return this.#loads.get(guildId) ?? this.#keep(guildId, readServer(this.#database, guildId));
  }

  /** Runs work after the earlier work on the same topic, such as one server's resets. */
  inTurn<Result>(topic: string, work: () => Promise<Result>): Promise<Result> {
    return this.#turns.run([topic], work);
  }

  /** Lets `write` change a server's settings or packs, one change at a time. Whoever asks afterwards gets the new state. */
  change<Result>(guildId: string, write: Change<Result>): Promise<Result> {
    return this.#change(guildId, write, (before) => readServer(this.#database, guildId, before));
  }

  /** As `change`, for settings alone. The packs can be large, and are not read again. */
  configure<Result>(guildId: string, write: Change<Result>): Promise<Result> {
    return this.#change(guildId, write, async (before) => ({
      ...before,
      ...(await readState(this.#database, guildId, before)),
    }));
  }

  /** Whoever asks afterwards gets the visitors' stays as they are on disk. Calls that come together share one read. */
  async rereadStays(guildId: string): Promise<void> {
    if (!this.#rereads.has(guildId)) {
      const begin = async (): Promise<unknown> => this.#rereads.delete(guildId);
      const read: Change<Server> = async (before) => ({
        ...before,
        stays: await readStays(this.#database, guildId, before.stays),
      });
      // It fails only if the server could not be loaded, and then nothing is cached.
      this.#rereads.set(
        guildId,
        nextTurn().then(() => this.#change(guildId, begin, read).catch(begin)),
      );
    }
    await this.#rereads.get(guildId);
  }

  /** Brings the cache up to what a commit wrote, with no query. It may hold that already. */
  amend(guildId: string, change: (server: Server) => Server): void {
    void this.#keep(guildId, this.get(guildId).then(change));
  }

  /** Call after changing a server's rows by any other way than `change`. */
  forget(guildId: string): void {
    this.#loads.delete(guildId);
  }

  #change<Result>(guildId: string, write: Change<Result>, reread: Change<Server>): Promise<Result> {
    return this.inTurn(`server:${guildId}`, async () => {
      const before = await this.get(guildId);
      // Whether a failed write landed is not always known, so the disk is asked in either case.
      return write(before).finally(() => void this.#keep(guildId, reread(before)));
    });
  }

  #keep(guildId: string, load: Promise<Server>): Promise<Server> {
    this.forget(guildId);
    this.#loads.set(guildId, load, { size: BYTES_A_SERVER });
    load.then(
      ({ packs }) => {
        if (packs.length === 0 || this.#loads.peek(guildId) !== load) return;
        this.#loads.delete(guildId);
        this.#loads.set(guildId, load, { size: bytesOf(packs) });
      },
      () => this.forget(guildId),
    );
    return load;
  }
}
