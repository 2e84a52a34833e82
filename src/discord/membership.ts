import { GatewayDispatchEvents, type GatewayDispatchPayload } from "discord.js";
import { LRUCache } from "lru-cache";
import type { Logger } from "pino";
import { notePresence, noteRoll } from "../play/membership.ts";
import type { Play } from "../play/play.ts";

const REMEMBERED_SERVERS = 100_000;

/** Follows which servers the bot is in. An outage is no removal: READY lists such a server, and its delete says so. */
export class Membership {
  readonly #play: Play;
  readonly #shardCount: number;
  readonly #log: Logger;
  /** The servers that have been noted as present since a shard was last ready. */
  readonly #present = new LRUCache<string, true>({ max: REMEMBERED_SERVERS });
  #noting: Promise<void> = Promise.resolve();

  constructor(play: Play, shardCount: number, log: Logger) {
    this.#play = play;
    this.#shardCount = shardCount;
    this.#log = log;
  }

  note(event: GatewayDispatchPayload, shardId: number): void {
    switch (event.t) {
      // A server that added the commands without the bot is in no list, and only its play shows that it is there.
      case GatewayDispatchEvents.InteractionCreate:
        if (event.d.guild_id && !this.#present.get(event.d.guild_id)) this.#notePresence(event.d.guild_id, true);
        break;
      case GatewayDispatchEvents.Ready: {
        const listed = new Set(event.d.guilds.map(({ id }) => id));
        this.#present.clear();
        this.#follow(noteRoll(this.#play, { shardId, shardCount: this.#shardCount }, listed));
        break;
      }
      case GatewayDispatchEvents.GuildCreate:
        this.#notePresence(event.d.id, true);
        break;
      case GatewayDispatchEvents.GuildDelete:
        this.#notePresence(event.d.id, event.d.unavailable === true);
    }
  }

  /** Resolves once all that was heard so far is on disk. */
  settle(): Promise<void> {
    return this.#noting;
  }

  #notePresence(guildId: string, isPresent: boolean): void {
    if (isPresent) this.#present.set(guildId, true);
    else this.#present.delete(guildId);
    this.#follow(notePresence(this.#play, guildId, isPresent));
  }

  #follow(noting: Promise<void>): void {
    this.#noting = noting.catch((err: unknown) => {
      // So that the next interaction tries again.
      this.#present.clear();
      this.#log.error({ err }, "Could not record which servers the bot is in");
    });
  }
}
