import { getRandomValues } from "node:crypto";
import type { Outcome } from "../services/kernel/attempt.ts";
import { type Origin, type Session, type Trigger, TYPED } from "../services/kernel/game.ts";
import { type Account, allSaves, draftOf, type PlayerKey } from "../services/kernel/save.ts";
import type { Server } from "../services/kernel/server.ts";
import { VISITOR_KEY } from "../services/kernel/stay.ts";
import { catchUp } from "../services/night/catch-up.ts";
import { runRule } from "../services/night/run-rule.ts";
import { stampChanges } from "../store/changes.ts";
import { type Commit, createCommit, type Unit } from "../store/commit.ts";
import { Conflict, type Database } from "../store/database.ts";
import { newId } from "../store/ids.ts";
import { createLoad, keyOf, type LoadAccount } from "../store/load.ts";
import { outgoingRows } from "../store/outbox.ts";
import type { Now } from "../time.ts";
import { AccountCache } from "./account-cache.ts";
import { Posts, takeOutboxes } from "./posts.ts";
import { Servers } from "./servers.ts";
import type { Telemetry } from "./telemetry.ts";
import { TurnQueue } from "./turn-queue.ts";

const MAX_TRIES = 4;

/** This interaction's change is on disk already. */
export class AlreadyApplied extends Error {}

export interface RunOptions {
  /** When the request arrived, if that was earlier than now. By `steadyNow`. */
  readonly at?: number;
  /** How the first player asked. */
  readonly trigger?: Trigger;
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
  readonly posts: Posts;
  readonly now: Now;
  readonly steadyNow: Now;
  readonly gameSpeed: number;
  readonly #telemetry: Telemetry;
  readonly #load: LoadAccount;
  readonly #commit: Commit;
  readonly #queue = new TurnQueue();
  readonly #cache = new AccountCache();

  constructor({ database, now, steadyNow = now, gameSpeed, telemetry }: PlayOptions) {
    this.database = database;
    this.servers = new Servers(database);
    this.posts = new Posts(database);
    this.now = now;
    this.steadyNow = steadyNow;
    this.gameSpeed = gameSpeed;
    this.#telemetry = telemetry;
    this.#load = createLoad(database);
    this.#commit = createCommit(database, telemetry.committed);
  }

  /**
   * Waits for the players' earlier work, brings their clocks up to the present, and runs a rule on drafts of their
   * accounts, one session each. It resolves only once the changes are on disk, all together. The rule may be run again
   * if a row was changed meanwhile, so it must touch nothing but its drafts.
   */
  run<Result>(
    players: readonly PlayerKey[],
    rule: (...sessions: Session[]) => Result,
    options: RunOptions = {},
  ): Promise<Outcome<Result>> {
    const at = options.at ?? this.steadyNow();
    const keys = players.map(keyOf);
    if (keys.length > 1 && new Set(keys).size < keys.length) throw new Error("A player cannot take part twice");
    return this.#queue.run(keys, async () => {
      for (let tries = 1; ; tries++) {
        try {
          return await this.#runOnce(players, rule, at, options);
        } catch (error) {
          // Whether a failed commit landed is not always known, so the disk is asked again.
          for (const key of keys) this.#cache.evict(key);
          if (!(error instanceof Conflict) || tries === MAX_TRIES) throw error;
        }
      }
    });
  }

  /** A player's account as of now, to look at. Nothing done to it is kept. */
  async peek(player: PlayerKey): Promise<Session> {
    const key = keyOf(player);
    const account = this.#cache.get(key) ?? (await this.#queue.run([key], () => this.#fetch(player)));
    return this.open(account, await this.servers.get(player.guildId), this.steadyNow(), TYPED);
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
    const { generation } = this.#cache;
    const account = await this.#load(player);
    this.#cache.publish(key, account, generation);
    return account;
  }

  /** A draft of an account, brought up to the steady instant `at`. */
  protected open(stored: Account, server: Server, at: number, trigger: Trigger): Session {
    const { gameSpeed } = this;
    const driftMs = this.now() - this.steadyNow();
    const session: Session = {
      account: draftOf(stored),
      server,
      trigger,
      now: at + driftMs,
      driftMs,
      gameSpeed,
      events: [],
      newOrigin: this.#newOrigin,
    };
    catchUp(session);
    return session;
  }

  readonly #newOrigin = (): Origin => {
    const [seed = 0, ...random] = getRandomValues(new Int32Array(5));
    return { id: newId(this.now()), seed, random };
  };

  async #runOnce<Result>(
    players: readonly PlayerKey[],
    rule: (...sessions: Session[]) => Result,
    at: number,
    { trigger = TYPED, interactionId, continues, alongside }: RunOptions,
  ): Promise<Outcome<Result>> {
    const { generation } = this.#cache;
    const stored: Account[] = [];
    const sessions: Session[] = [];
    for (const player of players) {
      const account = await this.#fetch(player);
      if (
        interactionId &&
        !continues &&
        allSaves(account).some((save) => save.recentInteractions.includes(interactionId))
      ) {
        throw new AlreadyApplied();
      }
      stored.push(account);
      sessions.push(
        this.open(account, await this.servers.get(player.guildId), at, sessions.length === 0 ? trigger : TYPED),
      );
    }

    const outcome = runRule(sessions, rule);
    const rows = outcome.sessions.flatMap(({ account }, index) =>
      stampChanges(stored[index] as Account, account, interactionId),
    );
    const outbox = takeOutboxes(outcome.sessions);
    for (const [player, outgoing] of outbox) rows.push(...outgoingRows(player, outgoing));
    const unit = { rows, alongside: outcome.refusal ? undefined : alongside };
    if (rows.length > 0 || unit.alongside) {
      await this.#commit(unit);
      for (const { account } of outcome.sessions) this.#cache.publish(keyOf(account), account, generation);
    }
    if (outbox.length > 0) await this.afterPosting(outbox);
    return outcome;
  }

  /** Tells the square, and the cache of servers, of what an outbox has just put on disk. */
  protected async afterPosting(outbox: ReturnType<typeof takeOutboxes>): Promise<void> {
    for (const [{ guildId }, outgoing] of outbox) {
      this.posts.announce(guildId, outgoing);
      if ("key" in outgoing && outgoing.key.startsWith(VISITOR_KEY)) await this.servers.rereadStays(guildId);
    }
  }
}
