import { STATUS_CODES } from "node:http";
import {
  Client,
  Events,
  GatewayIntentBits,
  type Guild,
  Options,
  type RateLimitData,
  REST,
  type RESTOptions,
} from "discord.js";
import { Agent, Response, request } from "undici";

/** undici's 4 s would have nearly every reply of a quiet bot begin with a TLS handshake. */
const KEEP_ALIVE_MS = 30_000;
/** `Response` refuses a body with these, even an empty one. */
const BODILESS = new Set([204, 205, 304]);
const ROUTINE_WAIT_MS = 5000;
const LONGEST_REPLY_WAIT_MS = 2000;

type OnLongWait = (news: string) => void;

/**
 * In place of discord.js's default, whose answer is an object with a getter of its own. V8 makes those in its old heap,
 * where each kept its whole request alive until the next full collection.
 */
const makeRequest: RESTOptions["makeRequest"] = async (url, init) => {
  // discord.js tries an aborted request three more times, and each would open a connection only to close it.
  init.signal?.throwIfAborted();
  const { statusCode: status, headers, body } = await request(url, init as Parameters<typeof request>[1]);
  const bytes = BODILESS.has(status) ? null : await body.arrayBuffer();
  return new Response(bytes, { status, statusText: STATUS_CODES[status], headers: headers as Record<string, string> });
};

/** discord.js waits out any rate limit without a word, even an hour's ban. If `onLongWait` throws, the request fails. */
function restOptions(api: string, globalRequestsPerSecond: number, onLongWait: OnLongWait): Partial<RESTOptions> {
  function rejectOnRateLimit({ route, retryAfter }: RateLimitData): boolean {
    // After a longer wait the interaction is dead. With none named, discord.js would try again without a pause.
    if (route.startsWith("/interactions/")) return retryAfter === 0 || retryAfter > LONGEST_REPLY_WAIT_MS;
    if (retryAfter <= ROUTINE_WAIT_MS) return false;
    if (route.startsWith("/webhooks/")) return true;
    onLongWait(`Discord is rate-limiting this bot or its IP address for ${Math.round(retryAfter / 1000)} s`);
    return false;
  }
  // Each interaction token used leaves a handler behind, and by default they are swept only hourly.
  return { api, globalRequestsPerSecond, rejectOnRateLimit, handlerSweepInterval: 60_000 };
}

/** discord.js's HTTP client alone, with rate limits of its own. */
export function createRest(apiUrl: string, token: string, requestsPerSecond: number, onLongWait: OnLongWait): REST {
  return new REST(restOptions(apiUrl, requestsPerSecond, onLongWait)).setToken(token);
}

/** A client that keeps nothing, since each interaction carries all that the game needs. Its `rest` works at once. */
export function createClient(apiUrl: string, token: string, onLongWait: OnLongWait): Client {
  const none = { maxSize: 0 };
  const client = new Client({
    // Only to learn when the bot is removed from a server; interactions need no intent.
    intents: GatewayIntentBits.Guilds,
    // `createGateway` sets the real ones. Left out, they would be read from the environment, unchecked.
    shards: "auto",
    shardCount: Number.MAX_SAFE_INTEGER,
    waitGuildTimeout: 0,
    makeCache: Options.cacheWithLimits({ UserManager: none, GuildMemberManager: none, EntitlementManager: none }),
    rest: {
      // Answers to interactions are exempt from the global limit.
      ...restOptions(apiUrl, Number.POSITIVE_INFINITY, onLongWait),
      // With no limit on connections, so that no reply waits behind one that hangs.
      agent: new Agent({ keepAliveTimeout: KEEP_ALIVE_MS }),
      makeRequest,
    },
  });
  client.token = token;
  client.rest.setToken(token);

  // These two caches cannot be limited. With a server gone from them, so are its roles, threads and messages.
  function forget({ id }: Guild): void {
    client.guilds.cache.delete(id);
    client.channels.cache.clear();
  }
  return client.on(Events.GuildAvailable, forget).on(Events.GuildCreate, forget);
}

/** Its timers would otherwise keep a stopped bot in memory. */
export function closeRest(rest: REST): void {
  rest.clearHashSweeper();
  rest.clearHandlerSweeper();
}

export async function closeClient(client: Client): Promise<void> {
  await client.destroy();
  await client.rest.agent?.destroy();
}
