import { GatewayDispatchEvents, type GatewayDispatchPayload } from "discord.js";
import { LRUCache } from "lru-cache";
import type { Logger } from "pino";
import { type IsInstalled, noteMembership, noteRoll } from "../admin/membership.ts";
import { atMost } from "../at-most.ts";
import type { Play } from "../play/play.ts";

const REMEMBERED_SERVERS = 100_000;

/**
 * Follows which servers the bot is in. An outage is no removal: READY lists such a server, and its delete says so.
 * Nor is being left out of READY, until Discord confirms it.
 */
export class Membership {
  readonly #play: Play;
  readonly #shardCount: number;
  readonly #isInstalled: IsInstalled;
  readonly #log: Logger;
  /** The servers that have been noted as joined since a shard was last ready. */
  readonly #joined = new LRUCache<string, true>(atMost(REMEMBERED_SERVERS));
  #noting: Promise<void> = Promise.resolve();
  #asking: Promise<void> = Promise.resolve();
  #closed = false;

  constructor(play: Play, shardCount: number, isInstalled: IsInstalled, log: Logger) {
    this.#play = play;
    this.#shardCount = shardCount;
    this.#isInstalled = isInstalled;
    this.#log = log;
  }

  note(event: GatewayDispatchPayload, shardId: number): void {
    switch (event.t) {
      // A server that added the commands without the bot sends no event when it comes back, but its play shows it.
      case GatewayDispatchEvents.InteractionCreate:
        if (event.d.guild_id && !this.#joined.get(event.d.guild_id)) this.#noteMembership(event.d.guild_id, true);
        break;
      case GatewayDispatchEvents.Ready: {
        const listed = new Set(event.d.guilds.map(({ id }) => id));
        this.#joined.clear();
        const roll = noteRoll(this.#play, { shardId, shardCount: this.#shardCount }, listed);
        this.#follow(roll.then((unlisted) => this.#askAbout(unlisted)));
        break;
      }
      case GatewayDispatchEvents.GuildCreate:
        this.#noteMembership(event.d.id, true);
        break;
      case GatewayDispatchEvents.GuildDelete:
        this.#noteMembership(event.d.id, event.d.unavailable === true);
    }
  }

  /** Resolves once all that was heard so far is on disk. Questions still open are asked again at the next start. */
  close(): Promise<void> {
    this.#closed = true;
    return this.#noting;
  }

  /** One server at a time, in the background. */
  #askAbout(unlisted: readonly string[]): void {
    const ask = async (): Promise<void> => {
      for (const guildId of unlisted) {
        const isGone = !this.#closed && !(await this.#isInstalled(guildId));
        if (isGone && !this.#closed && !this.#joined.has(guildId)) this.#noteMembership(guildId, false);
      }
    };
    this.#asking = this.#asking.then(ask).catch((err: unknown) => {
      if (!this.#closed) this.#log.warn({ err }, "Could not ask which servers removed the bot, so their data is kept");
    });
  }

  #noteMembership(guildId: string, isMember: boolean): void {
    if (isMember) this.#joined.set(guildId, true);
    else this.#joined.delete(guildId);
    this.#follow(noteMembership(this.#play, guildId, isMember));
  }

  #follow(noting: Promise<void>): void {
    this.#noting = noting.catch((err: unknown) => {
      // So that the next interaction tries again.
      this.#joined.clear();
      this.#log.error({ err }, "Could not record which servers the bot is in");
    });
  }
}
