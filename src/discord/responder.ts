import {
  type APIMessageTopLevelComponent,
  type APIModalInteractionResponseCallbackData,
  MessageFlags,
  InteractionResponseType as ResponseType,
} from "discord.js";
import type { Request } from "../ui/request.ts";
import { withEmptyMenus } from "./menus.ts";
import type { Message } from "./render.ts";
import type { Transport } from "./transport.ts";

const DEFER_AFTER_MS = 2000;
/** An interaction that arrives late is deferred sooner, to leave this long for the network. */
const NETWORK_MS = 500;

/** Discord has told the player that the interaction failed, and they may well have sent it again. */
export class Expired extends Error {}

export interface Placement {
  readonly isPrivate: boolean;
  /** Whether it may take the place of the message that was clicked on. */
  readonly replaces: boolean;
}

/** Answers one interaction: directly if the answer is ready in time, and otherwise after deferring. */
export class Responder {
  readonly #transport: Transport;
  readonly #request: Request;
  readonly #timer: NodeJS.Timeout;
  #deferral: Promise<void> | undefined;
  /** By `performance.now()`. A deferral lifts it, unless that fails. */
  #expiresAt: number;

  constructor(transport: Transport, request: Request, msLeft: number) {
    this.#transport = transport;
    this.#request = request;
    this.#expiresAt = performance.now() + msLeft;
    this.#timer = setTimeout(() => this.#defer(), Math.max(0, Math.min(DEFER_AFTER_MS, msLeft - NETWORK_MS)));
  }

  requireAnswerable(): void {
    if (this.#hasExpired || this.#transport.isDown) throw new Expired();
  }

  get #hasExpired(): boolean {
    return performance.now() > this.#expiresAt;
  }

  /** A form must be the first response. */
  get canShowForm(): boolean {
    return this.#deferral === undefined;
  }

  async form(data: APIModalInteractionResponseCallbackData): Promise<void> {
    this.abandon();
    await this.#transport.respond(this.#request, { type: ResponseType.Modal, data });
    await this.#emptyMenus();
  }

  async message(message: Message, { isPrivate, replaces }: Placement): Promise<void> {
    this.abandon();
    const request = this.#request;
    const updates = replaces && request.clicked === (isPrivate ? "private" : "public");
    const fresh = isPrivate ? { ...message.body, flags: MessageFlags.Ephemeral } : message.body;
    // Only after a deferral can the bot both send a new message and edit the one whose menu was used.
    if (request.pickedIn && !updates && !this.#deferral) this.#defer();
    if (!this.#deferral) {
      const response = updates
        ? ({ type: ResponseType.UpdateMessage, data: message.body } as const)
        : ({ type: ResponseType.ChannelMessageWithSource, data: fresh } as const);
      return this.#transport.respond(request, response, message.files);
    }
    await this.#deferral;
    if (request.clicked && !updates) {
      await this.#transport.followUp(request, { ...message, body: fresh });
      return this.#emptyMenus();
    }
    await this.#transport.editOriginal(request, message);
    if (request.clicked || isPrivate) return;
    // The placeholder is private for good, and until it is filled a follow-up would only take its place.
    await this.#transport.followUp(request, message);
    await this.#transport.deleteOriginal(request);
  }

  /** Makes the token one that can edit the message that was clicked on. The answer then comes as a follow-up. */
  deferUpdate(): void {
    this.abandon();
    this.#defer();
  }

  abandon(): void {
    clearTimeout(this.#timer);
  }

  /** For an answer that leaves a menu's message in place. The answer stands even if that message is gone. */
  async #emptyMenus(): Promise<void> {
    const { pickedIn } = this.#request;
    if (!pickedIn) return;
    const body = { components: withEmptyMenus(pickedIn as APIMessageTopLevelComponent[]) };
    await this.#transport.editOriginal(this.#request, { body, files: [] }).catch(() => undefined);
  }

  // Privately, since it is not yet known whether the answer may be seen by others.
  #defer(): void {
    if (this.#hasExpired) return;
    this.#expiresAt = Number.POSITIVE_INFINITY;
    this.#deferral = this.#transport.respond(
      this.#request,
      this.#request.clicked
        ? { type: ResponseType.DeferredMessageUpdate }
        : { type: ResponseType.DeferredChannelMessageWithSource, data: { flags: MessageFlags.Ephemeral } },
    );
    // Its failure is also met where it is awaited.
    this.#deferral.catch(() => {
      this.#expiresAt = 0;
    });
  }
}
