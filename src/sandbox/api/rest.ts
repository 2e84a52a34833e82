import { EventEmitter } from "node:events";
import { type IncomingMessage, type ServerResponse, STATUS_CODES } from "node:http";
import { ApiError } from "../limits/api-error.ts";
import { Field } from "../limits/field.ts";
import type { Upload } from "../state/files.ts";
import type { Draft } from "../state/messages.ts";
import { Delays } from "./delays.ts";
import type { RateLimits } from "./rate-limits.ts";
import type { Route } from "./routes.ts";

export const API_PREFIX = "/api/v10";
const MAX_REQUEST_BYTES = 25 * 1024 * 1024;
/** The answers that count toward a ban. */
const INVALID_STATUSES = [401, 403, 429];
const NO_UPLOADS: ReadonlyMap<string, Upload> = new Map();

export interface Failure {
  readonly status: 400 | 403 | 429 | 500 | 502 | 503;
  /** Discord's own error code. Default 0. */
  readonly code?: number;
  /** How many requests fail. Default 1. */
  readonly count?: number;
  /** Tried on "METHOD /path", such as "POST /channels/1/messages". Default: every request. */
  readonly match?: RegExp;
  /** For a 429. Default 50. */
  readonly retryAfterMs?: number;
  /** The request takes effect, and only its answer is lost. */
  readonly applied?: boolean;
}

/** Discord's HTTP API. It sits on plain node:http because benchmarks push thousands of callbacks a second through it. */
export class Rest extends EventEmitter<{ refusal: [request: string, error: ApiError] }> {
  readonly delays = new Delays();
  /** How many requests have come, whatever their answer. */
  received = 0;
  /** How far Discord's clock is ahead of this machine's. */
  clockSkewMs = 0;
  readonly #authorization: string;
  readonly #limits: RateLimits;
  readonly #routes: Route[];
  readonly #failures: Failure[] = [];

  constructor(token: string, limits: RateLimits, routes: Route[]) {
    super();
    this.#limits = limits;
    this.#authorization = `Bot ${token}`;
    this.#routes = routes;
  }

  failNext(failure: Failure): void {
    this.#failures.unshift(...Array<Failure>(failure.count ?? 1).fill(failure));
  }

  stopFailing(): void {
    this.#failures.length = 0;
  }

  async serve(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const [rawPath = "", query = ""] = (request.url ?? "").slice(API_PREFIX.length).split("?");
    const path = rawPath.replace("%40", "@");
    const line = `${request.method} ${path}`;
    this.received++;
    if (this.clockSkewMs) response.setHeader("date", new Date(Date.now() + this.clockSkewMs).toUTCString());
    try {
      const draft = await parseBody(await readBody(request), request.headers["content-type"]);
      const delay = this.delays.find(line);
      if (delay && !delay.applied) {
        await this.delays.hold(delay, response);
        if (response.destroyed) return;
      }
      this.#limits.checkBan(response);
      const failure = this.#takeFailure(line);
      const result = !failure || failure.applied ? this.#route(response, path, query, draft) : undefined;
      if (delay?.applied) await this.delays.hold(delay, response);
      if (failure) sendFailure(response, failure);
      else if (result === undefined) response.writeHead(204).end();
      else sendJson(response, 200, result);
    } catch (error) {
      const refusal = error instanceof ApiError ? error : new ApiError(500, 0, String(error));
      const isAnswer =
        refusal.status === 403 && this.#routes.some((route) => route.isQuestion && route.path.test(path));
      if (!isAnswer) this.emit("refusal", line, refusal);
      sendJson(response, refusal.status, refusal.body);
    }
    if (INVALID_STATUSES.includes(response.statusCode)) this.#limits.countInvalid();
  }

  #route(response: ServerResponse, path: string, query: string, { body, uploads }: Draft): unknown {
    const { method, headers } = response.req;
    for (const route of this.#routes) {
      const parts = route.method === method && route.path.exec(path);
      if (!parts) continue;
      const [, first = "", second = ""] = parts;
      if (!route.byInteractionToken) {
        if (headers.authorization !== this.#authorization) throw new ApiError(401, 0, "401: Unauthorized");
        this.#limits.checkGlobal(response);
      }
      if (route.bucket) this.#limits.checkBucket(response, route.bucket, `${method} ${first}`);
      return route.handle({ body, uploads, query, response }, first, second);
    }
    throw new ApiError(404, 0, "404: Not Found");
  }

  #takeFailure(line: string): Failure | undefined {
    const index = this.#failures.findLastIndex(({ match }) => match?.test(line) ?? true);
    return index < 0 ? undefined : this.#failures.splice(index, 1)[0];
  }
}

/** Never settles for a bot that dies in mid-request, since there is nobody left to answer. */
function readBody(request: IncomingMessage): Promise<Buffer<ArrayBuffer>> {
  return new Promise((resolve, reject) => {
    const chunks: Buffer[] = [];
    let size = 0;
    request.on("data", (chunk: Buffer) => {
      size += chunk.length;
      if (size <= MAX_REQUEST_BYTES) chunks.push(chunk);
      else reject(new ApiError(413, 40005, "Request entity too large"));
    });
    request.on("end", () => resolve(Buffer.concat(chunks)));
  });
}

function parseBody(bytes: Buffer<ArrayBuffer>, contentType = ""): Draft | Promise<Draft> {
  if (contentType.startsWith("multipart/form-data")) return parseMultipart(bytes, contentType);
  if (bytes.length > 0 && !contentType.startsWith("application/json")) {
    new Field(undefined).refuse("CONTENT_TYPE_INVALID", "Expected application/json or multipart/form-data.");
  }
  return { body: parseJson(bytes.toString()), uploads: NO_UPLOADS };
}

async function parseMultipart(bytes: Buffer<ArrayBuffer>, contentType: string): Promise<Draft> {
  const form = await new Response(bytes, { headers: { "content-type": contentType } })
    .formData()
    .catch(() => new Field(undefined).refuse("MULTIPART_INVALID", "The multipart body is malformed."));
  const uploads = new Map<string, Upload>();
  for (const [key, part] of form) {
    if (typeof part === "string") continue;
    uploads.set(key.replace(/^files\[(\d+)]$/, "$1"), {
      name: part.name,
      bytes: Buffer.from(await part.arrayBuffer()),
    });
  }
  return { body: parseJson(String(form.get("payload_json") ?? "")), uploads };
}

function parseJson(text: string): Field {
  try {
    return new Field(text ? JSON.parse(text) : undefined);
  } catch {
    throw new ApiError(400, 50109, "The request body contains invalid JSON.");
  }
}

function sendFailure(response: ServerResponse, { status, code = 0, retryAfterMs = 50 }: Failure): void {
  if (status !== 429) {
    sendJson(response, status, { message: `${status}: ${STATUS_CODES[status]}`, code });
    return;
  }
  const seconds = retryAfterMs / 1000;
  response.setHeader("retry-after", seconds);
  response.setHeader("x-ratelimit-remaining", 0);
  response.setHeader("x-ratelimit-reset-after", seconds);
  response.setHeader("x-ratelimit-scope", "user");
  sendJson(response, status, { message: "You are being rate limited.", retry_after: seconds, global: false });
}

function sendJson(response: ServerResponse, status: number, body: unknown): void {
  response.writeHead(status, { "content-type": "application/json" }).end(JSON.stringify(body));
}
