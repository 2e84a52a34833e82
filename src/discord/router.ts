import { type APIInteraction, InteractionResponseType } from "discord.js";
import { LRUCache } from "lru-cache";
import type { Logger } from "pino";
import type { BareKey } from "../content/phrase.ts";
import { type Phrase, phrase } from "../content/phrase.ts";
import type { Uptime } from "../jobs/uptime.ts";
import { AlreadyApplied } from "../play/play.ts";
import type { Telemetry } from "../play/telemetry.ts";
import { Refusal, refuse } from "../services/kernel/refusal.ts";
import { StorageFailure } from "../store/database.ts";
import { keyOf } from "../store/load.ts";
import { type Bot, Call } from "../ui/call.ts";
import type { Command } from "../ui/command.ts";
import { failureScreen, refusalScreen } from "../ui/panel/refusal.ts";
import type { Request } from "../ui/request.ts";
import type { SlipGuard } from "../ui/slips.ts";
import { completions } from "./autocomplete.ts";
import type { Categories } from "./categories.ts";
import type { Deadlines } from "./deadlines.ts";
import type { Pushes } from "./pushes.ts";
import type { Renderer } from "./render.ts";
import { type CallResult, Replies } from "./replies.ts";
import { readRequest } from "./request.ts";
import { Expired, Responder } from "./responder.ts";
import type { Square } from "./square/square.ts";
import type { Transport } from "./transport.ts";

/** How many of one user's interactions may be unanswered at once. */
export const MAX_QUEUED = 100;
/** How many of everybody's. Each holds some 50 KB until Discord has taken its reply. */
export const MAX_IN_HAND = 2500;
const WARN_EVERY_MS = 60_000;
const TOO_LATE = "Discord has already told their players that they failed";
const REMEMBERED_IDS = 20_000;

export interface RouterParts {
  readonly bot: Bot;
  readonly uptime: Uptime;
  readonly transport: Transport;
  readonly deadlines: Deadlines;
  readonly categories: Categories;
  readonly renderer: Renderer;
  readonly slips: SlipGuard;
  readonly pushes: Pushes;
  readonly square: Square;
  readonly telemetry: Telemetry;
  readonly log: Logger;
}

const standalone = (reason: Phrase): CallResult => ({ answer: failureScreen(reason), refused: true, standalone: true });

/** Takes each interaction to its command, and answers it whatever happens. */
export class Router {
  readonly #parts: RouterParts;
  readonly #seen = new LRUCache<string, true>({ max: REMEMBERED_IDS });
  readonly #queued = new Map<string, number>();
  readonly #inHand = new Set<Promise<void>>();
  readonly #replies: Replies;
  readonly #warned = new LRUCache<string, true>({ max: 10, ttl: WARN_EVERY_MS });
  #closing = false;

  constructor(parts: RouterParts) {
    this.#parts = parts;
    this.#replies = new Replies(parts.renderer, parts.log);
  }

  get inHand(): number {
    return this.#inHand.size;
  }

  receive(interaction: APIInteraction): void {
    if (this.#seen.has(interaction.id) || this.#parts.transport.isDown) return;
    this.#seen.set(interaction.id, true);
    if (this.#inHand.size >= MAX_IN_HAND) {
      this.#warnOfDrop("too many are waiting for an answer");
      return;
    }
    const work: Promise<void> = this.#read(interaction)
      .catch((err: unknown) => this.#parts.log.warn({ err }, "An answer did not reach Discord"))
      .then(() => void this.#inHand.delete(work));
    this.#inHand.add(work);
  }

  /** Turns new work away, and resolves once the work in hand is answered. */
  async drain(): Promise<void> {
    this.#closing = true;
    await Promise.all(this.#inHand);
  }

  /** Resolves once nothing at all is being answered. Call it after the gateway has closed. */
  async settle(): Promise<void> {
    while (this.#inHand.size > 0) await Promise.all(this.#inHand);
  }

  #warnOfDrop(reason: string): void {
    if (this.#warned.has(reason)) return;
    this.#warned.set(reason, true);
    this.#parts.log.warn(`Interactions are being dropped: ${reason}`);
  }

  /** Apart from `#serve`, so that the interaction, with the whole message that was tapped, is not held until the reply. */
  async #read(interaction: APIInteraction): Promise<void> {
    const request = readRequest(interaction, this.#parts.categories);
    return request && this.#serve(request);
  }

  async #serve(request: Request): Promise<void> {
    const startedAt = performance.now();
    const { deadlines } = this.#parts;
    if (deadlines.isStale) await deadlines.synchronise();
    const msLeft = deadlines.msLeft(request.id);
    if (msLeft <= 0) return this.#warnOfDrop(TOO_LATE);
    const key = keyOf(request.player);
    const queued = this.#queued.get(key) ?? 0;
    this.#queued.set(key, queued + 1);
    try {
      if (request.invocation.focused === undefined) await this.#answer(request, queued, msLeft);
      else await this.#complete(request, queued);
    } finally {
      const left = (this.#queued.get(key) ?? 1) - 1;
      if (left > 0) this.#queued.set(key, left);
      else this.#queued.delete(key);
    }
    const command = this.#parts.bot.registry.get(request.invocation.command);
    if (command) this.#parts.telemetry.answered(command.name, (performance.now() - startedAt) / 1000);
  }

  async #complete(request: Request, queued: number): Promise<void> {
    const { bot, transport, log } = this.#parts;
    const completing = queued >= MAX_QUEUED ? Promise.resolve([]) : completions(bot, request);
    const choices = await completing.catch((err: unknown) => {
      log.error({ err, command: request.invocation.command }, "Autocomplete failed");
      return [];
    });
    await transport.respond(request, {
      type: InteractionResponseType.ApplicationCommandAutocompleteResult,
      data: { choices },
    });
  }

  async #answer(request: Request, queued: number, msLeft: number): Promise<void> {
    const { bot, transport, pushes } = this.#parts;
    const responder = new Responder(transport, request, msLeft);
    const call = new Call(bot, request, this.#replies.noticesShown, responder);
    const command = bot.registry.get(request.invocation.command);
    const turnedAway = this.#reasonToTurnAway(request, queued);
    if (command?.forAnybody && !turnedAway && this.#parts.square.takesPress(request)) responder.deferUpdate();
    let sending: Promise<unknown>;
    try {
      const result = turnedAway ? standalone({ key: turnedAway }) : await this.#decide(call, command);
      sending = this.#replies.send(call, command, result, responder);
    } catch (err) {
      // A second delivery is neither applied nor answered again.
      if (err instanceof AlreadyApplied) return responder.abandon();
      if (err instanceof Expired) {
        responder.abandon();
        return this.#warnOfDrop(TOO_LATE);
      }
      sending = this.#replies.send(call, command, this.#explain(err, call), responder);
    }
    await sending;
    pushes.noteInteraction(request, call.language);
  }

  #reasonToTurnAway({ invocation }: Request, queued: number): BareKey | undefined {
    if (this.#closing) return "failure.restarting";
    if (queued >= MAX_QUEUED) return "failure.tooFast";
    return this.#parts.slips.isSlip(invocation.drawnAt) ? "slip" : undefined;
  }

  async #decide(call: Call, command: Command | undefined): Promise<CallResult> {
    await this.#parts.uptime.gapBefore(call.player.guildId);
    const answer = await (command ? call.answer(command) : call.transact(() => refuse("unknownCommand"))).catch(
      (error: unknown) => {
        if (error instanceof Refusal) return error;
        throw error;
      },
    );
    if (answer instanceof Refusal && answer.reason.key === "refusal.notYours") return standalone(answer.reason);
    await call.catchUp();
    await call.settleRecord();
    return answer instanceof Refusal ? { answer: refusalScreen(answer, call, command), refused: true } : { answer };
  }

  #explain(err: unknown, call: Call): CallResult {
    this.#parts.log.error({ err, command: call.request.invocation.command, ...call.player }, "A command failed");
    if (err instanceof StorageFailure) return standalone(phrase("failure.storage"));
    return standalone(phrase(call.wentThrough ? "failure.screen" : "failure.unexpected"));
  }
}
