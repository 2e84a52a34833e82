// discord.js's gateway layer, without its Client: raw events cost far less than its structures, and leave no caches.
import { setTimeout as sleep } from "node:timers/promises";
import { type FetchingStrategyOptions, managerToFetchingStrategyOptions, WebSocketManager } from "@discordjs/ws";
import { GatewayCloseCodes, GatewayIntentBits, type REST } from "discord.js";
import type { Logger } from "pino";
import { StartupError } from "../startup-error.ts";
import { Logins } from "./logins.ts";
import { type LinkEvents, ShardLink } from "./shard-link.ts";

/** On a dead connection, the goodbye would wait 30 s for its answer. */
const GOODBYE_MS = 2000;
/** The second must be the longer: discord.js leaves a handshake that it gives up on to fail with no listener. */
const TIMEOUTS = { handshakeTimeout: 10_000, helloTimeout: 20_000 };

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

export interface GatewayOptions extends LinkEvents {
  readonly token: string;
  readonly rest: REST;
  readonly shardCount: number;
  readonly shardIds: readonly number[];
  readonly log: Logger;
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

async function fetchConnection({ token, rest, shardCount }: GatewayOptions): Promise<FetchingStrategyOptions> {
  // Only to learn when the bot is removed from a server; interactions need no intent.
  const manager = new WebSocketManager({ token, rest, shardCount, intents: GatewayIntentBits.Guilds, ...TIMEOUTS });
  return managerToFetchingStrategyOptions(manager).catch((error: Error) => {
    throw new StartupError(`Cannot connect to Discord: ${error.message}.`);
  });
}

export function createGateway(options: GatewayOptions): Gateway {
  const { rest, log } = options;
  const links = new Map<number, ShardLink>();

  async function connect(): Promise<void> {
    const connection = await fetchConnection(options);
    const allowance = connection.gatewayInformation.session_start_limit;
    const awaited = new Set(options.shardIds);
    if (allowance.remaining < awaited.size) {
      const renewal = new Date(Date.now() + allowance.reset_after).toISOString();
      throw new StartupError(`The bot has used up the logins that Discord allows in a day. Start it after ${renewal}.`);
    }
    const logins = new Logins(rest, allowance, log);

    return new Promise((resolve, reject) => {
      function onConnected(shardId: number): void {
        options.onConnected(shardId);
        if (awaited.delete(shardId) && awaited.size === 0) resolve();
      }
      function onClose(code: number): void {
        const reason = FATAL_CLOSES.get(code);
        if (reason && awaited.size > 0) reject(new StartupError(reason));
        else if (reason) options.onFatal(reason);
      }
      const linkOptions = { ...options, connection, logins, onConnected, onClose };
      for (const shardId of awaited) links.set(shardId, new ShardLink(shardId, linkOptions));
    });
  }

  return {
    connect,
    isAlive: async (shardId) => links.get(shardId)?.isAlive() ?? false,
    async close() {
      const goodbyes = [...links.values()].map((link) => link.close());
      links.clear();
      await Promise.race([Promise.all(goodbyes), sleep(GOODBYE_MS, undefined, { ref: false })]);
    },
  };
}
