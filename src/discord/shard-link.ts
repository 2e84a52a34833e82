// One shard's connection. discord.js makes and resumes it; this notices what it does not, or does only minutes later.
import { once } from "node:events";
import {
  CloseCodes,
  type FetchingStrategyOptions,
  type IIdentifyThrottler,
  type SessionInfo,
  WebSocketShard,
  WebSocketShardEvents,
  WebSocketShardStatus,
} from "@discordjs/ws";
import { GatewayDispatchEvents, type GatewayDispatchPayload, GatewayOpcodes, SnowflakeUtil } from "discord.js";
import type { Logger } from "pino";

const RESPONSE_WINDOW_MS = 3000;
const CHECK_EVERY_MS = 1000;
/** Silence is counted in checks and not in time, so that a stall of this process is not taken for Discord's. */
const QUIET_CHECKS = { ask: 10, lost: 15, replace: 20 };
const FRESH_MS = 1000;
const ANSWER_WAIT_MS = 500;
/** A session's own address can die for good, and discord.js would go on trying only that one. */
const TRIES_AT_RESUMING = 6;
const RECONNECTING = "The gateway asked for a new connection";

export interface LinkEvents {
  onEvent(event: GatewayDispatchPayload, shardId: number): void;
  onConnected(shardId: number): void;
  /** The outage may have begun as much as `silentMs` ago. */
  onDisconnected(shardId: number, silentMs: number): void;
}

export interface LinkOptions extends LinkEvents {
  readonly connection: FetchingStrategyOptions;
  readonly logins: IIdentifyThrottler;
  readonly log: Logger;
  onClose(code: number): void;
}

/** The player has been told by Discord that it failed, and may well have sent it again. */
function hasExpired({ t, d }: GatewayDispatchPayload): boolean {
  return (
    t === GatewayDispatchEvents.InteractionCreate && Date.now() - SnowflakeUtil.timestampFrom(d.id) > RESPONSE_WINDOW_MS
  );
}

export class ShardLink {
  readonly #shardId: number;
  readonly #options: LinkOptions;
  readonly #checks = setInterval(() => this.#check(), CHECK_EVERY_MS).unref();
  readonly #answers = new EventTarget();
  #shard: WebSocketShard | undefined;
  #session: SessionInfo | null = null;
  /** An outage is logged as it begins, and not at each of two tries a second. */
  #state: "starting" | "up" | "down" = "starting";
  /** Until the event that ends the replay, which discord.js reports as `Resumed` before those that came ahead of it. */
  #replaying = false;
  #failedTries = 0;
  #heard = { at: 0, sequence: 0 };
  #quietChecks = 0;

  constructor(shardId: number, options: LinkOptions) {
    this.#shardId = shardId;
    this.#options = options;
    this.#open();
  }

  /** Whether Discord is there now. It is asked only if it has said nothing for a second. */
  async isAlive(): Promise<boolean> {
    this.#noteEvents();
    if (performance.now() - this.#heard.at <= FRESH_MS) return true;
    const answer = once(this.#answers, "ack", { signal: AbortSignal.timeout(ANSWER_WAIT_MS) });
    this.#ask();
    return answer.then(Boolean, () => false);
  }

  async close(): Promise<void> {
    clearInterval(this.#checks);
    if (this.#state === "up") this.#options.onDisconnected(this.#shardId, 0);
    await this.#abandon(CloseCodes.Normal);
  }

  #open(): void {
    const { connection, logins, log, onEvent, onClose } = this.#options;
    const shardId = this.#shardId;
    const shard: WebSocketShard = new WebSocketShard(
      {
        options: connection,
        waitForIdentify: (id, signal) => logins.waitForIdentify(id, signal),
        // `destroy` passes over a shard that is between two tries at connecting. Its next try stops here.
        retrieveSessionInfo: () => (this.#shard === shard ? this.#session : new Promise(() => undefined)),
        updateSessionInfo: (_, session) => {
          if (this.#shard === shard) this.#session = session;
        },
      },
      shardId,
    );
    this.#shard = shard;

    shard.on(WebSocketShardEvents.Dispatch, ({ data }) => {
      // Only what an outage held up is checked, so a host whose clock is wrong still serves everything else.
      if (this.#replaying && hasExpired(data)) return;
      if (data.t === GatewayDispatchEvents.Resumed || data.t === GatewayDispatchEvents.Ready) this.#replaying = false;
      onEvent(data, shardId);
    });
    // A close that comes right behind Discord's request to reconnect is never reported.
    shard.on(WebSocketShardEvents.Hello, () => this.#lose(RECONNECTING));
    shard.on(WebSocketShardEvents.Ready, () => this.#gain());
    shard.on(WebSocketShardEvents.Resumed, () => this.#gain());
    shard.on(WebSocketShardEvents.HeartbeatComplete, () => {
      if (shard.status !== WebSocketShardStatus.Ready) return;
      // Whatever the silence held up came ahead of this answer.
      this.#replaying = false;
      this.#gain();
      this.#answers.dispatchEvent(new Event("ack"));
    });
    shard.on(WebSocketShardEvents.Error, ({ error }) => {
      if (this.#failedTries === 0) log.warn({ err: error, shardId }, "Gateway error");
    });
    shard.on(WebSocketShardEvents.Closed, ({ code }) => {
      if (this.#state === "starting") this.#state = "down";
      if (this.#failedTries === 0) log.info({ code, shardId }, "The gateway closed");
      this.#lose();
      if (++this.#failedTries > TRIES_AT_RESUMING) this.#session = null;
      onClose(code);
    });
    // It rejects at the first error, such as a 502, although the shard goes on trying.
    shard.connect().catch(() => undefined);
  }

  async #abandon(code: CloseCodes): Promise<void> {
    const shard = this.#shard;
    this.#shard = undefined;
    shard?.removeAllListeners().on(WebSocketShardEvents.Error, () => undefined);
    await shard?.destroy({ code });
  }

  #gain(): void {
    this.#hear();
    if (this.#state === "up") return;
    if (this.#state === "down") this.#options.log.info({ shardId: this.#shardId }, "The gateway is back");
    this.#state = "up";
    this.#failedTries = 0;
    this.#options.onConnected(this.#shardId);
  }

  #lose(news?: string): void {
    if (this.#state !== "up") return;
    this.#noteEvents();
    this.#state = "down";
    this.#replaying = true;
    if (news) this.#options.log.info({ shardId: this.#shardId }, news);
    this.#options.onDisconnected(this.#shardId, Math.floor(performance.now() - this.#heard.at));
  }

  #hear(): void {
    this.#heard = { at: performance.now(), sequence: this.#session?.sequence ?? 0 };
    this.#quietChecks = 0;
  }

  /** discord.js counts the events anyway, so watching its count adds nothing to each. */
  #noteEvents(): void {
    if (this.#session && this.#session.sequence !== this.#heard.sequence) this.#hear();
  }

  /** An extra heartbeat. With the tick asking each second, they come to about half of Discord's 120 frames a minute. */
  #ask(): void {
    if (this.#shard?.status !== WebSocketShardStatus.Ready) return;
    void this.#shard.send({ op: GatewayOpcodes.Heartbeat, d: this.#session?.sequence ?? null });
  }

  #check(): void {
    if (this.#shard?.status !== WebSocketShardStatus.Ready) {
      this.#lose(RECONNECTING);
      return;
    }
    this.#noteEvents();
    const quiet = ++this.#quietChecks;
    if (quiet === QUIET_CHECKS.ask) this.#ask();
    if (quiet === QUIET_CHECKS.lost) this.#lose("The gateway has gone silent");
    if (quiet !== QUIET_CHECKS.replace) return;
    // discord.js would first wait 30 s for the dead connection's goodbye.
    void this.#abandon(CloseCodes.Resuming);
    this.#open();
  }
}
