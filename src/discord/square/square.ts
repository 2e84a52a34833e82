// Decides when each server's posts are sent and edited: after their commit, one at a time, and at a pace Discord allows.
import { setTimeout as sleep } from "node:timers/promises";
import { LRUCache } from "lru-cache";
import type { Logger } from "pino";
import { atMost } from "../../at-most.ts";
import type { Play } from "../../play/play.ts";
import { endEditing, guildsWithWaitingPosts, readWaiting } from "../../store/posts.ts";
import type { Request } from "../../ui/request.ts";
import type { Webhook } from "../transport.ts";
import type { Poster } from "./poster.ts";

/** Users report a channel's limit as 5 in 5 s. */
const EDIT_PAUSE_MS = 3000;
/** Discord caps the edits of messages over an hour old, and does not say at what. */
const OLD_MESSAGE_MS = 55 * 60_000;
const OLD_EDIT_PAUSE_MS = 30_000;
const FAILURE_PAUSE_MS = 20_000;
/** For what no commit of this process tells of: posts held back, left by a restart, or changed by an erasure. */
const SWEEP_MS = 60_000;
const CLOSING_MS = 2000;
const SERVERS_AT_ONCE = 16;
/** A token lives 15 minutes, and an edit may wait a few. */
const PRESS_LIFE_MS = 10 * 60_000;
const REMEMBERED = 10_000;

export class Square {
  readonly #play: Play;
  readonly #poster: Poster;
  readonly #serves: (guildId: string) => boolean;
  readonly #log: Logger;
  /** The servers that may have a post waiting on disk. */
  readonly #toSend = new Set<string>();
  /** By server, the posts whose message is out of date, in the order that they are redrawn. */
  readonly #toEdit = new Map<string, Set<string>>();
  readonly #pausedUntil = new LRUCache<string, number>(atMost(REMEMBERED));
  readonly #presses = new LRUCache<string, Webhook>({ ...atMost(REMEMBERED), ttl: PRESS_LIFE_MS });
  readonly #inHand = new Map<string, Promise<void>>();
  #sweepAt = 0;

  /** `serves` says whether a server is on a shard that this process is serving now. */
  constructor(play: Play, poster: Poster, serves: (guildId: string) => boolean, log: Logger) {
    this.#play = play;
    this.#poster = poster;
    this.#serves = serves;
    this.#log = log;
    play.posts.on("waiting", (guildId) => this.#toSend.add(guildId));
    play.posts.on("outdated", (guildId, key) => this.#outdate(guildId, key));
  }

  /**
   * A shared card may be where the bot has no permissions, so it is edited with the token of a press on it.
   * True if this press is taken for that, and so must be answered with a deferred update.
   */
  takesPress({ player, invocation, clickedReply, applicationId, token }: Request): boolean {
    const { post } = invocation.args;
    if (!clickedReply || post === undefined || this.#presses.has(`${player.guildId} ${post}`)) return false;
    this.#presses.set(`${player.guildId} ${post}`, { applicationId, token });
    return true;
  }

  /** Starts on whatever is due, and does not wait for Discord. */
  async tick(): Promise<void> {
    const now = this.#play.steadyNow();
    if (now >= this.#sweepAt) {
      this.#sweepAt = now + SWEEP_MS;
      for (const guildId of await guildsWithWaitingPosts(this.#play.database)) this.#toSend.add(guildId);
    }
    for (const guildId of new Set([...this.#toSend, ...this.#toEdit.keys()])) {
      if (this.#inHand.size >= SERVERS_AT_ONCE) return;
      if (this.#inHand.has(guildId) || now < (this.#pausedUntil.get(guildId) ?? 0) || !this.#serves(guildId)) continue;
      const work = this.#attendTo(guildId).finally(() => this.#inHand.delete(guildId));
      this.#inHand.set(guildId, work);
    }
  }

  /** Resolves once the work in hand has ended. */
  async settle(): Promise<void> {
    await Promise.all(this.#inHand.values());
  }

  /** Discord may be hanging. What is cut short here is found on disk by the next start. */
  async close(): Promise<void> {
    await Promise.race([this.settle(), sleep(CLOSING_MS, undefined, { ref: false })]);
  }

  #outdate(guildId: string, key: string): void {
    this.#toEdit.set(guildId, (this.#toEdit.get(guildId) ?? new Set<string>()).add(key));
  }

  #pause(guildId: string, ms: number): void {
    this.#pausedUntil.set(guildId, this.#play.steadyNow() + ms);
  }

  async #attendTo(guildId: string): Promise<void> {
    try {
      if (this.#toSend.delete(guildId)) await this.#sendWaiting(guildId);
      await this.#editNext(guildId);
    } catch (err) {
      this.#log.warn({ err, guildId }, "A post or its edit did not go through, and will be tried again");
      this.#toSend.add(guildId);
      this.#pause(guildId, FAILURE_PAUSE_MS);
    }
  }

  async #sendWaiting(guildId: string): Promise<void> {
    for (const waiting of await readWaiting(this.#play.database, guildId)) {
      if (waiting.waitsFor === "edit") this.#outdate(guildId, waiting.firstKey);
      else await this.#poster.send(waiting);
    }
  }

  async #editNext(guildId: string): Promise<void> {
    const keys = this.#toEdit.get(guildId);
    const [key] = keys ?? [];
    if (!keys || key === undefined) return;
    // Taken off before it is read, so that an answer that comes meanwhile brings another edit.
    keys.delete(key);
    if (keys.size === 0) this.#toEdit.delete(guildId);
    try {
      const posted = await this.#play.posts.read(guildId, key);
      const press = this.#presses.get(`${guildId} ${key}`);
      if (!posted) return;
      await this.#poster.redraw(posted, press);
      await endEditing(this.#play.database, posted);
      if (!(posted.whereabouts ?? press)) return;
      this.#pause(guildId, this.#play.now() - posted.sentAt > OLD_MESSAGE_MS ? OLD_EDIT_PAUSE_MS : EDIT_PAUSE_MS);
    } catch (error) {
      this.#outdate(guildId, key);
      throw error;
    }
  }
}
