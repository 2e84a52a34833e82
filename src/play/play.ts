import { getRandomValues } from "node:crypto";
import { attempt, type Outcome } from "../services/attempt.ts";
import { catchUp } from "../services/farm/catch-up.ts";
import { type Manner, type Origin, TYPED, type Visit } from "../services/game.ts";
import { type Account, draftOf, type PlayerKey } from "../services/save.ts";
import type { Server } from "../services/server.ts";
import { stampChanges } from "../store/changes.ts";
import { type Commit, createCommit, type Unit } from "../store/commit.ts";
import { Conflict, type Database } from "../store/database.ts";
import { newId } from "../store/ids.ts";
import { createLoad, keyOf, type Load } from "../store/load.ts";
import type { Now } from "../time.ts";
import { AccountCache } from "./account-cache.ts";
import { Servers } from "./servers.ts";
import type { Telemetry } from "./telemetry.ts";
import { TurnQueue } from "./turn-queue.ts";

const MAX_TRIES = 4;

/** This interaction's change is on disk already. */
export class AlreadyApplied extends Error {}

export interface Occasion {
  /** When the request arrived, if that was earlier than now. By `steadyNow`. */
  readonly at?: number;
  /** How the first player asked. */
  readonly manner?: Manner;
  /** Stored with the change, so that a second delivery changes nothing. */
  readonly interactionId?: string | undefined;
  /** An earlier unit of the same interaction has run, so finding its id stored is no second delivery. */
  readonly continues?: boolean;
  /** Written in the same transaction, unless the rule refuses. */
  readonly alongside?: Unit["alongside"];
}

export interface PlayOptions {
  readonly database: Database;
  /** The real date, which follows the system's clock. */
  readonly now: Now;
  /** What game clocks run on: it never jumps. The same as `now` unless given. */
  readonly steadyNow?: Now;
  readonly gameSpeed: number;
  readonly telemetry: Telemetry;
}

/** The one way to change a save: for commands, admins and the cron job alike. */
export class Play {
  readonly database: Database;
  readonly servers: Servers;
  readonly now: Now;
  readonly steadyNow: Now;
  readonly gameSpeed: number;
  readonly #telemetry: Telemetry;
  readonly #load: Load;
  readonly #commit: Commit;
  readonly #queue = new TurnQueue();
  readonly #cache = new AccountCache();

  constructor({ database, now, steadyNow = now, gameSpeed, telemetry }: PlayOptions) {
    this.database = database;
    this.servers = new Servers(database);
    this.now = now;
    this.steadyNow = steadyNow;
    this.gameSpeed = gameSpeed;
    this.#telemetry = telemetry;
    this.#load = createLoad(database);
    this.#commit = createCommit(database, telemetry.committed);
  }

  /**
   * Waits for the players' earlier work, brings their clocks up to the present, and runs a rule on drafts of their
   * accounts, one visit each. It resolves only once the changes are on disk, all together. The rule may be run again
   * if a row was changed meanwhile, so it must touch nothing but its drafts.
   */
  run<Result>(
    players: readonly PlayerKey[],
    rule: (...visits: Visit[]) => Result,
    occasion: Occasion = {},
  ): Promise<Outcome<Result>> {
    const at = occasion.at ?? this.steadyNow();
    const keys = players.map(keyOf);
    if (keys.length > 1 && new Set(keys).size < keys.length) throw new Error("A player cannot take part twice");
    return this.#queue.run(keys, async () => {
      for (let tries = 1; ; tries++) {
        try {
          return await this.#runOnce(players, rule, at, occasion);
        } catch (error) {
          // Whether a failed commit landed is not always known, so the disk is asked again.
          for (const key of keys) this.#cache.evict(key);
          if (!(error instanceof Conflict) || tries === MAX_TRIES) throw error;
        }
      }
    });
  }

  /** A player's account as of now, to look at. Nothing done to it is kept. */
  async peek(player: PlayerKey): Promise<Visit> {
    const key = keyOf(player);
    const account = this.#cache.get(key) ?? (await this.#queue.run([key], () => this.#fetch(player)));
    return this.visit(account, await this.servers.get(player.guildId), this.steadyNow(), TYPED);
  }

  /** Call after changing a player's rows by any other way than `run`, before telling anybody. */
  forget(player: PlayerKey): void {
    this.#cache.outdate([keyOf(player)]);
  }

  /** As `forget`, for every player in some servers. It looks through the whole cache. */
  forgetServers(affected: (guildId: string) => boolean): void {
    this.#cache.outdate(this.#cache.keysIn(affected));
  }

  async #fetch(player: PlayerKey): Promise<Account> {
    const key = keyOf(player);
    const cached = this.#cache.get(key);
    this.#telemetry.cacheLookup(cached !== undefined);
    if (cached) return cached;
    const { era } = this.#cache;
    const account = await this.#load(player);
    this.#cache.publish(key, account, era);
    return account;
  }

  /** A draft of an account, brought up to the steady instant `at`. */
  protected visit(stored: Account, server: Server, at: number, manner: Manner): Visit {
    const { gameSpeed } = this;
    const driftMs = this.now() - this.steadyNow();
    const visit: Visit = {
      account: draftOf(stored),
      server,
      manner,
      now: at + driftMs,
      driftMs,
      gameSpeed,
      events: [],
      newOrigin: this.#newOrigin,
    };
    catchUp(visit);
    return visit;
  }

  readonly #newOrigin = (): Origin => {
    const [seed = 0, ...random] = getRandomValues(new Int32Array(5));
    return { id: newId(this.now()), seed, random };
  };

  async #runOnce<Result>(
    players: readonly PlayerKey[],
    rule: (...visits: Visit[]) => Result,
    at: number,
    { manner = TYPED, interactionId, continues, alongside }: Occasion,
  ): Promise<Outcome<Result>> {
    const { era } = this.#cache;
    const stored: Account[] = [];
    const visits: Visit[] = [];
    for (const player of players) {
      const account = await this.#fetch(player);
      if (
        interactionId &&
        !continues &&
        account.saves.some((save) => save.recentInteractions.includes(interactionId))
      ) {
        throw new AlreadyApplied();
      }
      stored.push(account);
      visits.push(
        this.visit(account, await this.servers.get(player.guildId), at, visits.length === 0 ? manner : TYPED),
      );
    }

    const outcome = attempt(visits, rule);
    const rows = outcome.visits.flatMap(({ account }, index) =>
      stampChanges(stored[index] as Account, account, interactionId),
    );
    const unit = { rows, alongside: outcome.refusal ? undefined : alongside };
    if (rows.length > 0 || unit.alongside) {
      await this.#commit(unit);
      for (const { account } of outcome.visits) this.#cache.publish(keyOf(account), account, era);
    }
    return outcome;
  }
}
