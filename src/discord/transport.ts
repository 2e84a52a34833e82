// The first response to an interaction is a plain HTTP call: Discord exempts it from rate limits, and discord.js's
// queues, timers and header objects would cost more than the game itself. Everything else goes through its REST client.
import { setTimeout as sleep } from "node:timers/promises";
import {
  type APIInteractionResponse,
  DefaultUserAgent,
  DiscordAPIError,
  type RateLimitData,
  type RawFile,
  REST,
  RESTJSONErrorCodes,
  Routes,
} from "discord.js";
import MultipartForm from "form-data";
import { type Dispatcher, Pool, util } from "undici";
import type { Message } from "./render.ts";
import type { Request } from "./request.ts";

/** Opened as needed. Each carries one reply at a time, so at 200 ms to Discord these carry 5,000 a second. */
const CONNECTIONS = 1024;
const TIMEOUT_MS = 5000;
/** undici's 4 s would have nearly every reply of a quiet bot begin with a TLS handshake. */
const KEEP_ALIVE_MS = 30_000;
const RETRY_WAITS_MS = [50, 250, 750];
const LONGEST_WAIT_MS = 2000;
const ROUTINE_WAIT_MS = 5000;

export type Webhook = Pick<Request, "applicationId" | "token">;

/** Discord turned a response down. Unlike discord.js's errors, it holds no URL, and so no token. */
class ResponseRefused extends Error {
  readonly status: number;

  constructor(status: number, detail: string) {
    super(`${status} ${detail.slice(0, 500)}`);
    this.status = status;
  }
}

const ACKNOWLEDGED = String(RESTJSONErrorCodes.InteractionHasAlreadyBeenAcknowledged);

/** Whether the fault lies in the message itself, so that another may still be sent in its place. */
export function isMessageRefused(error: unknown): boolean {
  if (!(error instanceof ResponseRefused || error instanceof DiscordAPIError)) return false;
  return (error.status === 400 || error.status === 413) && !error.message.includes(ACKNOWLEDGED);
}

/** discord.js waits out any rate limit without a word, even an hour's ban. If `onLongWait` throws, the request fails. */
export function createRest(
  apiUrl: string,
  token: string,
  globalRequestsPerSecond: number,
  onLongWait?: (news: string) => void,
): REST {
  function rejectOnRateLimit({ retryAfter }: RateLimitData): boolean {
    if (retryAfter > ROUTINE_WAIT_MS) {
      onLongWait?.(`Discord is rate-limiting this bot or its IP address for ${Math.round(retryAfter / 1000)} s`);
    }
    return false;
  }
  // Each interaction token used leaves a handler behind, and by default they are swept only hourly.
  return new REST({ api: apiUrl, globalRequestsPerSecond, rejectOnRateLimit, handlerSweepInterval: 60_000 }).setToken(
    token,
  );
}

export async function followUp(rest: REST, { applicationId, token }: Webhook, { body, files }: Message): Promise<void> {
  await rest.post(Routes.webhook(applicationId, token), { auth: false, body, files: [...files] });
}

const JSON_HEADERS = { "content-type": "application/json", "user-agent": DefaultUserAgent };

function encode(
  response: APIInteractionResponse,
  files: readonly RawFile[],
): Pick<Dispatcher.DispatchOptions, "body" | "headers"> {
  const json = JSON.stringify(response);
  if (files.length === 0) return { body: json, headers: JSON_HEADERS };
  // In one buffer: the standard FormData goes through web streams, at many times the cost.
  const form = new MultipartForm();
  form.append("payload_json", json);
  for (const [index, { name, data }] of files.entries()) form.append(`files[${index}]`, data, { filename: name });
  return { body: form.getBuffer(), headers: form.getHeaders({ "user-agent": DefaultUserAgent }) };
}

interface HttpAnswer {
  readonly status: number;
  readonly headers: readonly Buffer[];
  readonly chunks: readonly Buffer[];
}

/** undici's lowest layer: nearly every answer is an empty 204, which needs no stream. */
function post(pool: Pool, path: string, content: ReturnType<typeof encode>): Promise<HttpAnswer> {
  return new Promise((resolve, reject) => {
    const answer = { status: 0, headers: [] as Buffer[], chunks: [] as Buffer[] };
    pool.dispatch(
      { method: "POST", path, ...content },
      {
        onConnect: () => undefined,
        onHeaders: (status, headers) => Boolean(Object.assign(answer, { status, headers })),
        onData: (chunk) => answer.chunks.push(chunk) > 0,
        onComplete: () => resolve(answer),
        onError: reject,
      },
    );
  });
}

export class Transport {
  readonly #pool: Pool;
  readonly #basePath: string;
  readonly #rest: REST;

  constructor(apiUrl: string, token: string) {
    const { origin, pathname } = new URL(apiUrl);
    this.#pool = new Pool(origin, {
      connections: CONNECTIONS,
      headersTimeout: TIMEOUT_MS,
      bodyTimeout: TIMEOUT_MS,
      keepAliveTimeout: KEEP_ALIVE_MS,
    });
    this.#basePath = `${pathname.replace(/\/$/, "")}/v10`;
    // Interaction webhooks are exempt from the global limit too.
    this.#rest = createRest(apiUrl, token, Number.POSITIVE_INFINITY);
  }

  async respond(
    { id, token }: Request,
    response: APIInteractionResponse,
    files: readonly RawFile[] = [],
  ): Promise<void> {
    const path = `${this.#basePath}/interactions/${id}/${encodeURIComponent(token)}/callback`;
    const content = encode(response, files);
    for (let tries = 0; ; tries++) {
      let wait = RETRY_WAITS_MS[tries];
      const answer = await post(this.#pool, path, content).catch((error: unknown) => {
        if (wait === undefined) throw error;
      });
      if (answer) {
        const { status } = answer;
        if (status < 300) return;
        const detail = Buffer.concat(answer.chunks).toString();
        // A try that seemed to fail had landed after all.
        if (tries > 0 && detail.includes(ACKNOWLEDGED)) return;
        if (status === 429 && wait !== undefined)
          wait = Number(util.parseHeaders([...answer.headers])["retry-after"] ?? 1) * 1000;
        // After a longer wait the interaction is dead, and trying sooner would count as another invalid request.
        const isWorthRetrying = (status >= 500 || status === 429) && wait !== undefined && wait <= LONGEST_WAIT_MS;
        if (!isWorthRetrying) throw new ResponseRefused(status, detail);
      }
      await sleep(wait);
    }
  }

  async editOriginal({ applicationId, token }: Webhook, { body, files }: Message): Promise<void> {
    await this.#rest.patch(Routes.webhookMessage(applicationId, token), { auth: false, body, files: [...files] });
  }

  async deleteOriginal({ applicationId, token }: Webhook): Promise<void> {
    await this.#rest.delete(Routes.webhookMessage(applicationId, token), { auth: false });
  }

  followUp(webhook: Webhook, message: Message): Promise<void> {
    return followUp(this.#rest, webhook, message);
  }

  close(): Promise<void> {
    this.#rest.clearHandlerSweeper();
    this.#rest.clearHashSweeper();
    return this.#pool.close();
  }
}
