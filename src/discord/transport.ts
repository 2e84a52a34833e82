// The first response to an interaction is a plain HTTP call: Discord exempts it from rate limits, and discord.js's
// queues, timers and header objects would cost more than the game itself. Everything else goes through its REST client.
import { setTimeout as sleep } from "node:timers/promises";
import {
  type APIInteractionResponse,
  DefaultUserAgent,
  type RawFile,
  REST,
  RESTJSONErrorCodes,
  Routes,
} from "discord.js";
import { type Dispatcher, FormData, Pool } from "undici";
import type { Message } from "./render.ts";
import type { Request } from "./request.ts";

const CONNECTIONS = 128;
const TIMEOUT_MS = 5000;
const RETRY_WAITS_MS = [50, 250, 750];
const LONGEST_RATE_LIMIT_WAIT_MS = 2000;

export type Webhook = Pick<Request, "applicationId" | "token">;

/** Discord turned a response down. Unlike discord.js's errors, it holds no URL, and so no token. */
export class ResponseRefused extends Error {}

export function createRest(apiUrl: string, token: string, globalRequestsPerSecond: number): REST {
  // Each interaction token used leaves a handler behind, and by default they are swept only hourly.
  return new REST({ api: apiUrl, globalRequestsPerSecond, handlerSweepInterval: 60_000 }).setToken(token);
}

export async function followUp(rest: REST, { applicationId, token }: Webhook, { body, files }: Message): Promise<void> {
  await rest.post(Routes.webhook(applicationId, token), { auth: false, body, files: [...files] });
}

function encode(
  response: APIInteractionResponse,
  files: readonly RawFile[],
): Pick<Dispatcher.RequestOptions, "body" | "headers"> {
  const json = JSON.stringify(response);
  if (files.length === 0)
    return { body: json, headers: { "content-type": "application/json", "user-agent": DefaultUserAgent } };
  const form = new FormData();
  form.set("payload_json", json);
  for (const [index, { name, data }] of files.entries()) form.set(`files[${index}]`, new Blob([data as Buffer]), name);
  return { body: form, headers: { "user-agent": DefaultUserAgent } };
}

export class Transport {
  readonly #pool: Pool;
  readonly #basePath: string;
  readonly #rest: REST;

  constructor(apiUrl: string, token: string) {
    const { origin, pathname } = new URL(apiUrl);
    this.#pool = new Pool(origin, { connections: CONNECTIONS, headersTimeout: TIMEOUT_MS, bodyTimeout: TIMEOUT_MS });
    this.#basePath = `${pathname.replace(/\/$/, "")}/v10`;
    // Interaction webhooks are exempt from the global limit too.
    this.#rest = createRest(apiUrl, token, Number.POSITIVE_INFINITY);
  }

  async respond(
    { id, token }: Request,
    response: APIInteractionResponse,
    files: readonly RawFile[] = [],
  ): Promise<void> {
    const path = this.#basePath + Routes.interactionCallback(id, token);
    for (let tries = 0; ; tries++) {
      let wait = RETRY_WAITS_MS[tries];
      const answer = await this.#pool
        .request({ method: "POST", path, ...encode(response, files) })
        .catch((error: unknown) => {
          if (wait === undefined) throw error;
        });
      if (answer) {
        const { statusCode, headers, body } = answer;
        if (statusCode < 300) return body.dump();
        const detail = await body.text();
        // A try that seemed to fail had landed after all.
        if (tries > 0 && detail.includes(String(RESTJSONErrorCodes.InteractionHasAlreadyBeenAcknowledged))) return;
        if (wait === undefined || (statusCode < 500 && statusCode !== 429))
          throw new ResponseRefused(`${statusCode} ${detail.slice(0, 500)}`);
        if (statusCode === 429) wait = Math.min(LONGEST_RATE_LIMIT_WAIT_MS, Number(headers["retry-after"] ?? 1) * 1000);
      }
      await sleep(wait);
    }
  }

  async editOriginal({ applicationId, token }: Webhook, { body, files }: Message): Promise<void> {
    await this.#rest.patch(Routes.webhookMessage(applicationId, token), { auth: false, body, files: [...files] });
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
