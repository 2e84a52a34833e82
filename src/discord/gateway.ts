// discord.js's gateway layer, without its Client: raw events cost far less than its structures, and leave no caches.
import { setTimeout as sleep } from "node:timers/promises";
import { type SessionInfo, WebSocketManager, WebSocketShardEvents } from "@discordjs/ws";
import {
  GatewayCloseCodes,
  GatewayDispatchEvents,
  type GatewayDispatchPayload,
  GatewayIntentBits,
  type REST,
  SnowflakeUtil,
} from "discord.js";
import type { Logger } from "pino";
import { StartupError } from "../startup-error.ts";

const RESPONSE_WINDOW_MS = 3000;
/** On a dead connection, the goodbye would wait 30 s for its answer. */
const GOODBYE_MS = 2000;

/** After these, discord.js does not reconnect. */
const FATAL_CLOSES: ReadonlyMap<number, string> = new Map([
  [
    GatewayCloseCodes.AuthenticationFailed,
    "Discord refused DISCORD_TOKEN. Reset it in the Developer Portal, under Bot.",
  ],
  [GatewayCloseCodes.InvalidShard, "Discord refused SHARD_IDS or SHARD_COUNT."],
  [
    GatewayCloseCodes.ShardingRequired,
    "The bot is in too many servers for this SHARD_COUNT. Raise it, or leave it unset.",
  ],
  [GatewayCloseCodes.InvalidAPIVersion, "Discord no longer serves this API version. Upgrade vale-do-ipe."],
  [GatewayCloseCodes.InvalidIntents, "Discord refused the bot's intents. Upgrade vale-do-ipe."],
  [GatewayCloseCodes.DisallowedIntents, "Discord refused the bot's intents. Upgrade vale-do-ipe."],
]);

export interface GatewayOptions {
  readonly token: string;
  readonly rest: REST;
  readonly shardCount: number;
  readonly shardIds: readonly number[];
  readonly log: Logger;
  onEvent(event: GatewayDispatchPayload, shardId: number): void;
  onConnected(shardId: number): void;
  onDisconnected(shardId: number): void;
  /** The connection is gone for good, for the reason given. */
  onFatal(reason: string): void;
}

export interface Gateway {
  /** Resolves once every shard is ready, however many tries that takes, and rejects if Discord refuses the bot. */
  connect(): Promise<void>;
  close(): Promise<void>;
}

/** The player has been told by Discord that it failed, and may well have sent it again. */
function hasExpired({ t, d }: GatewayDispatchPayload): boolean {
  return (
    t === GatewayDispatchEvents.InteractionCreate && Date.now() - SnowflakeUtil.timestampFrom(d.id) > RESPONSE_WINDOW_MS
  );
}

export function createGateway(options: GatewayOptions): Gateway {
  const { token, rest, shardCount, shardIds, log } = options;
  // The default store is shared by every manager in the process.
  const sessions = new Map<number, SessionInfo | null>();
  const connected = new Set<number>();
  /** An outage is logged once, and not at each of two tries a second. */
  const troubled = new Set<number>();
  /** Until the event that ends the replay, which discord.js reports as `Resumed` before those that came ahead of it. */
  const replaying = new Set<number>();
  const shardErrors = new WeakSet<Error>();
  let starting: { resolve(): void; reject(error: Error): void } | undefined;
  let closed = false;
  const manager = new WebSocketManager({
    token,
    rest,
    shardCount,
    shardIds: [...shardIds],
    // Only to learn when the bot is removed from a server; interactions need no intent.
    intents: GatewayIntentBits.Guilds,
    // `destroy` passes over a shard that is between two tries at connecting. Its next try stops here.
    retrieveSessionInfo: (shardId) => (closed ? new Promise(() => undefined) : (sessions.get(shardId) ?? null)),
    updateSessionInfo: (shardId, session) => void sessions.set(shardId, session),
  });

  function onConnected({ shardId }: { shardId: number }): void {
    connected.add(shardId);
    if (troubled.delete(shardId)) log.info({ shardId }, "The gateway is back");
    options.onConnected(shardId);
    if (connected.size < new Set(shardIds).size) return;
    starting?.resolve();
    starting = undefined;
  }

  manager.on(WebSocketShardEvents.Dispatch, ({ data, shardId }) => {
    // Only what a resume replays is checked, so a host whose clock is wrong still serves everything else.
    if (replaying.has(shardId) && hasExpired(data)) return;
    if (data.t === GatewayDispatchEvents.Resumed || data.t === GatewayDispatchEvents.Ready) replaying.delete(shardId);
    options.onEvent(data, shardId);
  });
  manager.on(WebSocketShardEvents.Ready, onConnected);
  manager.on(WebSocketShardEvents.Resumed, onConnected);
  manager.on(WebSocketShardEvents.Error, ({ error, shardId }) => {
    shardErrors.add(error);
    if (!closed && !troubled.has(shardId)) log.warn({ err: error, shardId }, "Gateway error");
  });
  manager.on(WebSocketShardEvents.Closed, ({ code, shardId }) => {
    if (closed) return;
    connected.delete(shardId);
    replaying.add(shardId);
    options.onDisconnected(shardId);
    const reason = FATAL_CLOSES.get(code);
    if (reason && starting) starting.reject(new StartupError(reason));
    else if (reason) options.onFatal(reason);
    else if (!troubled.has(shardId)) log.info({ code, shardId }, "The gateway closed; connecting again");
    troubled.add(shardId);
  });

  return {
    connect: () =>
      new Promise((resolve, reject) => {
        starting = { resolve, reject };
        // It rejects at a shard's first error, such as a 502, although the shard goes on trying.
        manager.connect().catch((error: Error) => {
          if (!shardErrors.has(error)) reject(new StartupError(`Cannot connect to Discord: ${error.message}.`));
        });
      }),
    async close() {
      closed = true;
      for (const shardId of connected) options.onDisconnected(shardId);
      await Promise.race([manager.destroy(), sleep(GOODBYE_MS, undefined, { ref: false })]);
    },
  };
}
