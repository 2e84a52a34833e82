import {
  type APIInteractionResponse,
  DiscordAPIError,
  InteractionResponseType,
  type REST,
  RESTJSONErrorCodes,
  RequestMethod,
  Routes,
} from "discord.js";
import type { Request } from "../ui/request.ts";
import type { Attachment } from "../ui/screen.ts";
import { payloadOf } from "./payload.ts";
import type { Message } from "./render.ts";
import { type ReplyEvents, ReplyWatch } from "./reply-watch.ts";

/** For a first response, with all its tries. Discord takes none after 3 s, and may need a moment to say so. */
const DEADLINE_MS = 5000;

export type Webhook = Pick<Request, "applicationId" | "token">;
type Callback = Pick<Request, "id" | "token">;

function isAcknowledged(error: unknown): boolean {
  return error instanceof DiscordAPIError && error.code === RESTJSONErrorCodes.InteractionHasAlreadyBeenAcknowledged;
}

/** Whether the fault lies in the message itself, so that another may still be sent in its place. */
export function isMessageRefused(error: unknown): boolean {
  return error instanceof DiscordAPIError && (error.status === 400 || error.status === 413) && !isAcknowledged(error);
}

export async function followUp(rest: REST, { applicationId, token }: Webhook, { body, files }: Message): Promise<void> {
  await rest.post(Routes.webhook(applicationId, token), { auth: false, ...payloadOf(body, files) });
}

export class Transport {
  readonly #rest: REST;
  readonly #watch: ReplyWatch;

  constructor(rest: REST, events: ReplyEvents) {
    this.#rest = rest;
    this.#watch = new ReplyWatch(events);
  }

  /** Whether replies are failing, so that nothing may be done that would need one. */
  get isDown(): boolean {
    return this.#watch.isDown;
  }

  async respond(
    callback: Callback,
    response: APIInteractionResponse,
    files: readonly Attachment[] = [],
  ): Promise<void> {
    this.#requireUnbanned();
    const sentAt = performance.now();
    const deadline = new AbortController();
    const timer = setTimeout(() => deadline.abort(), DEADLINE_MS);
    const request = {
      method: RequestMethod.Post,
      fullRoute: Routes.interactionCallback(callback.id, callback.token),
      auth: false,
      signal: deadline.signal,
      ...payloadOf(response, files),
    };
    try {
      // The answer is an empty 204, so it is not parsed.
      await this.#rest.queueRequest(request).catch((error: NodeJS.ErrnoException) => {
        // A kept connection was closed just as it was used. discord.js tries again only if it was reset.
        if (error.code === "UND_ERR_SOCKET") return this.#rest.queueRequest(request);
        throw error;
      });
      this.#watch.arrived();
    } catch (error) {
      this.#watch.failed(error, sentAt, () => this.#probe(callback));
      // A try that seemed to fail had landed after all.
      if (!isAcknowledged(error)) throw error;
    } finally {
      clearTimeout(timer);
    }
  }

  async editOriginal({ applicationId, token }: Webhook, { body, files }: Message): Promise<void> {
    this.#requireUnbanned();
    await this.#rest.patch(Routes.webhookMessage(applicationId, token), { auth: false, ...payloadOf(body, files) });
  }

  async deleteOriginal({ applicationId, token }: Webhook): Promise<void> {
    this.#requireUnbanned();
    await this.#rest.delete(Routes.webhookMessage(applicationId, token), { auth: false });
  }

  async followUp(webhook: Webhook, message: Message): Promise<void> {
    this.#requireUnbanned();
    await followUp(this.#rest, webhook, message);
  }

  close(): void {
    this.#watch.close();
  }

  /** A request during a ban can make it longer. */
  #requireUnbanned(): void {
    if (this.#watch.isBanned) throw new Error("Discord is rate-limiting this bot or its IP address");
  }

  /** A pong to a dead interaction shows nothing and counts toward no ban. Its refusal proves that the way is open. */
  #probe(callback: Callback): void {
    this.respond(callback, { type: InteractionResponseType.Pong }).catch(() => undefined);
  }
}
