// discord.js's Client makes, keeps and resumes the connections. This tells the game when each is up and when it is down.
import type { EventEmitter } from "node:events";
import {
  type Client,
  CloseCodes,
  Events,
  GatewayCloseCodes,
  GatewayDispatchEvents,
  type GatewayDispatchPayload,
  GatewayOpcodes,
} from "discord.js";
import type { Logger } from "pino";
import { StartupError } from "../startup-error.ts";
import { Logins } from "./logins.ts";
import { ShardWatch } from "./shard-watch.ts";
import { type Manager, Shards } from "./shards.ts";

/** The second must be the longer: discord.js leaves a handshake that it gives up on to fail with no listener. */
const TIMEOUTS = { handshakeTimeout: 10_000, helloTimeout: 20_000 };
/** A session's own address can die for good, and discord.js would go on trying only that one. */
const TRIES_AT_RESUMING = 6;

/** What to tell the host of each close after which discord.js does not reconnect. */
const FATAL_CLOSES: Readonly<Record<number, string>> = {
  [GatewayCloseCodes.AuthenticationFailed]:
    "Discord refused DISCORD_TOKEN. Reset it in the Developer Portal, under Bot.",
  [GatewayCloseCodes.InvalidShard]: "Discord refused SHARD_IDS or SHARD_COUNT.",
  [GatewayCloseCodes.ShardingRequired]:
    "The bot is in too many servers for this SHARD_COUNT. Raise it, or leave it unset.",
  [GatewayCloseCodes.InvalidAPIVersion]: "Discord no longer serves this API version. Upgrade vale-do-ipe.",
  [GatewayCloseCodes.InvalidIntents]: "Discord refused the bot's intents. Upgrade vale-do-ipe.",
  [GatewayCloseCodes.DisallowedIntents]: "Discord refused the bot's intents. Upgrade vale-do-ipe.",
};

/** discord.js exports an older list of these names in place of the manager's own. */
type ManagerEvents = Record<"heartbeat" | "hello" | "closed", [{ shardId: number; code: number }]>;

export interface GatewayOptions {
  readonly client: Client;
  readonly shardCount: number;
  readonly shardIds: readonly number[];
  readonly log: Logger;
  onEvent(event: GatewayDispatchPayload, shardId: number): void;
  onConnected(shardId: number): void;
  /** The outage may have begun as much as `silentMs` ago. */
  onDisconnected(shardId: number, silentMs: number): void;
  /** The connection is gone for good, for the reason given. */
  onFatal(reason: string): void;
}

export interface Gateway {
  /** Resolves once every shard is ready, however many tries that takes, and rejects if Discord refuses the bot. */
  connect(): Promise<void>;
  /** Whether a shard's connection works right now. It may take half a second to tell. */
  isAlive(shardId: number): Promise<boolean>;
  close(): Promise<void>;
}

function explain({ message }: Error): StartupError {
  const renewal = /^Not enough sessions.* resets at (.+)/.exec(message)?.[1];
  return new StartupError(
    renewal
      ? `The bot has used up the logins that Discord allows in a day. Start it after ${renewal}.`
      : `Cannot connect to Discord: ${message}.`,
  );
}

export function createGateway(options: GatewayOptions): Gateway {
  const { client, shardCount, shardIds, log } = options;
  const watches = new Map<number, ShardWatch>();
  const failedTries = new Map<number, number>();
  const awaited = new Set(shardIds);
  let start: { resolve(): void; reject(error: Error): void } | undefined;
  let shards: Shards | undefined;

  function watch(manager: Manager, shardId: number): ShardWatch {
    async function ask(): Promise<void> {
      const session = await manager.options.retrieveSessionInfo(shardId);
      await manager.send(shardId, { op: GatewayOpcodes.Heartbeat, d: session?.sequence ?? null });
    }
    const logFailure = (err: unknown): void => log.warn({ err, shardId }, "Gateway error");
    return new ShardWatch({
      ask: () => void ask().catch(logFailure),
      replace: () => void shards?.replace(shardId).catch(logFailure),
      onUp() {
        if (!awaited.has(shardId)) log.info({ shardId }, "The gateway is back");
        failedTries.delete(shardId);
        options.onConnected(shardId);
        if (awaited.delete(shardId) && awaited.size === 0) start?.resolve();
      },
      onDown: (silentMs) => options.onDisconnected(shardId, silentMs),
    });
  }

  function onClosed(manager: Manager, shardId: number, code: number): void {
    // The bot's own goodbye, which on a dead connection is reported long after the next one is up.
    if (code === CloseCodes.Resuming || !watches.has(shardId)) return;
    watches.get(shardId)?.closed();
    const tries = (failedTries.get(shardId) ?? 0) + 1;
    failedTries.set(shardId, tries);
    // An outage is logged as it begins, and not at each of two tries a second.
    if (tries === 1) log.info({ code, shardId }, "The gateway closed");
    if (tries > TRIES_AT_RESUMING) void manager.options.updateSessionInfo(shardId, null);
  }

  function buildStrategy(manager: Manager): Shards {
    Object.assign(manager.options, TIMEOUTS);
    for (const shardId of shardIds) watches.set(shardId, watch(manager, shardId));
    // The Client passes on neither heartbeats nor the code of a close that it recovers from.
    const events = manager as unknown as EventEmitter<ManagerEvents>;
    events.on("heartbeat", ({ shardId }) => watches.get(shardId)?.acknowledged());
    events.on("hello", ({ shardId }) => watches.get(shardId)?.closed());
    events.on("closed", ({ shardId, code }) => onClosed(manager, shardId, code));
    shards = new Shards(manager);
    return shards;
  }

  Object.assign(client.options, { shards: shardIds, shardCount });
  client.options.ws = {
    ...client.options.ws,
    buildStrategy,
    async buildIdentifyThrottler(manager) {
      return new Logins(client.rest, (await manager.fetchGatewayInformation()).session_start_limit, log);
    },
  };
  client.on(Events.Raw, (event: GatewayDispatchPayload, shardId: number) => {
    if (event.t === GatewayDispatchEvents.Ready || event.t === GatewayDispatchEvents.Resumed)
      watches.get(shardId)?.opened();
    else watches.get(shardId)?.heard();
    options.onEvent(event, shardId);
    // Without its name, discord.js builds no `Interaction` and `Message` of it, which nothing here would read.
    if (event.t === GatewayDispatchEvents.InteractionCreate) Object.assign(event, { t: null });
  });
  client.on(Events.ShardDisconnect, ({ code }) => {
    const reason = FATAL_CLOSES[code] ?? `Discord closed the connection with code ${code}. Upgrade vale-do-ipe.`;
    if (awaited.size > 0) start?.reject(new StartupError(reason));
    else options.onFatal(reason);
  });
  client.on(Events.ShardError, (err, shardId) => {
    if (!failedTries.has(shardId)) log.warn({ err, shardId }, "Gateway error");
  });

  return {
    connect: () =>
      new Promise((resolve, reject) => {
        start = { resolve, reject };
        client.login().catch((error: Error) => reject(explain(error)));
      }),
    isAlive: async (shardId) => watches.get(shardId)?.isAlive() ?? false,
    async close() {
      for (const each of watches.values()) each.stop();
      watches.clear();
      await shards?.destroy();
    },
  };
}
