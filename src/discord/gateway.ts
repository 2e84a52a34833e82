// discord.js's gateway layer, without its Client: raw events cost far less than its structures, and leave no caches.
import { type SessionInfo, WebSocketManager, WebSocketShardEvents } from "@discordjs/ws";
import { GatewayCloseCodes, type GatewayDispatchPayload, GatewayIntentBits, type REST } from "discord.js";
import type { Logger } from "pino";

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
  /** Resolves once every shard is ready. */
  connect(): Promise<void>;
  close(): Promise<void>;
}

export function createGateway(options: GatewayOptions): Gateway {
  const { token, rest, shardCount, shardIds, log } = options;
  // The default store is shared by every manager in the process.
  const sessions = new Map<number, SessionInfo | null>();
  const manager = new WebSocketManager({
    token,
    rest,
    shardCount,
    shardIds: [...shardIds],
    // Only to learn when the bot is removed from a server; interactions need no intent.
    intents: GatewayIntentBits.Guilds,
    retrieveSessionInfo: (shardId) => sessions.get(shardId) ?? null,
    updateSessionInfo: (shardId, session) => void sessions.set(shardId, session),
  });

  manager.on(WebSocketShardEvents.Dispatch, ({ data, shardId }) => options.onEvent(data, shardId));
  manager.on(WebSocketShardEvents.Ready, ({ shardId }) => options.onConnected(shardId));
  manager.on(WebSocketShardEvents.Resumed, ({ shardId }) => options.onConnected(shardId));
  manager.on(WebSocketShardEvents.Error, ({ error, shardId }) => log.warn({ err: error, shardId }, "Gateway error"));
  manager.on(WebSocketShardEvents.Closed, ({ code, shardId }) => {
    options.onDisconnected(shardId);
    const reason = FATAL_CLOSES.get(code);
    if (reason) options.onFatal(reason);
  });

  return {
    connect: () => manager.connect(),
    async close() {
      await manager.destroy();
      manager.removeAllListeners();
      // A shard that was between two tries at reconnecting may still report an error.
      manager.on(WebSocketShardEvents.Error, () => undefined);
    },
  };
}
