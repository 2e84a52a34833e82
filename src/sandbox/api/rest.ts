import { EventEmitter } from "node:events";
import { type IncomingMessage, type ServerResponse, STATUS_CODES } from "node:http";
import { ApiError } from "../limits/api-error.ts";
import { Field } from "../limits/field.ts";
import type { Upload } from "../state/files.ts";
import type { Draft } from "../state/messages.ts";
import { Delays } from "./delays.ts";
import type { RateLimits, RateName } from "./rate-limits.ts";

export const API_PREFIX = "/api/v10";
const MAX_REQUEST_BYTES = 25 * 1024 * 1024;
/** The answers that count toward a ban. */
const INVALID_STATUSES = [401, 403, 429];
const NO_UPLOADS: ReadonlyMap<string, Upload> = new Map();

/** What each `:name` in a route's path matches. A message of an interaction may be "@original". */
const PARAM_PATTERNS = { id: "\\d+", channelId: "\\d+", token: "[^/]+", message: "[^/]+" };

/** Only those that the route's path names are set. */
export type Params = Readonly<Record<keyof typeof PARAM_PATTERNS, string>>;

export interface ApiRequest extends Draft {
  readonly query: string;
  /** For the headers of a rate limit. */
  readonly response: ServerResponse;
}

export interface Route {
  /** Tried on "METHOD /path". */
  readonly pattern: RegExp;
  /** Its own rate limit, counted apart for each method, and for each channel or token. */
  readonly bucket: RateName | undefined;
  /** A bot calls it to find out whether it may, so a 403 is an answer and is not listed as a refusal. */
  readonly isQuestion?: true;
  /** Returns the JSON to send, or undefined for 204. */
  handle(request: ApiRequest, params: Params): unknown;
}

/** `line` is a method and a path, such as "GET /users/:id". */
export function route(line: string, handle: Route["handle"], bucket?: RateName): Route {
  const source = line.replace(/:(\w+)/g, (_, name: keyof Params) => `(?<${name}>${PARAM_PATTERNS[name]})`);
  return { pattern: new RegExp(`^${source}$`), bucket, handle };
}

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
    const [path = "", query = ""] = (request.url ?? "").slice(API_PREFIX.length).split("?");
    const line = `${request.method} ${path.replace("%40", "@")}`;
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
      const result = !failure || failure.applied ? this.#route(response, line, query, draft) : undefined;
      if (delay?.applied) await this.delays.hold(delay, response);
      if (failure) sendFailure(response, failure);
      else if (result === undefined) response.writeHead(204).end();
      else sendJson(response, 200, result);
    } catch (error) {
      const refusal = error instanceof ApiError ? error : new ApiError(500, 0, String(error));
      const isQuestion = this.#routes.find(({ pattern }) => pattern.test(line))?.isQuestion;
      if (!isQuestion || refusal.status !== 403) this.emit("refusal", line, refusal);
      sendJson(response, refusal.status, refusal.body);
    }
    if (INVALID_STATUSES.includes(response.statusCode)) this.#limits.countInvalid();
  }

  #route(response: ServerResponse, line: string, query: string, { body, uploads }: Draft): unknown {
    const { method, headers } = response.req;
    for (const { pattern, bucket, handle } of this.#routes) {
      const match = pattern.exec(line);
      if (!match) continue;
      const params = (match.groups ?? {}) as Params;
      // An interaction's token stands in for the bot's.
      if (!params.token) {
        if (headers.authorization !== this.#authorization) throw new ApiError(401, 0, "401: Unauthorized");
        this.#limits.checkGlobal(response);
      }
      if (bucket) this.#limits.checkBucket(response, bucket, `${method} ${params.channelId ?? params.token ?? ""}`);
      return handle({ body, uploads, query, response }, params);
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
