import { type APIInteraction, InteractionResponseType } from "discord.js";
import { LRUCache } from "lru-cache";
import type { Logger } from "pino";
import { phrase } from "../content/phrase.ts";
import { AlreadyApplied } from "../play/play.ts";
import type { Telemetry } from "../play/telemetry.ts";
import type { Uptime } from "../play/uptime.ts";
import { preferences } from "../services/account/preferences.ts";
import { activeGame, type Game } from "../services/game.ts";
import { clearNotices, unseenNotices } from "../services/notices.ts";
import { Refusal, refuse } from "../services/refusal.ts";
import { StorageFailure } from "../store/database.ts";
import { keyOf } from "../store/load.ts";
import { completions } from "./autocomplete.ts";
import { type Bot, Call } from "./call.ts";
import type { Command } from "./command.ts";
import { Deliveries } from "./deliveries.ts";
import type { Pushes } from "./pushes.ts";
import type { Message, Reader, Renderer } from "./render.ts";
import { type Request, readRequest } from "./request.ts";
import { Responder } from "./responder.ts";
import type { Answer, Screen } from "./screen.ts";
import { noticesScreen } from "./screens/notices.ts";
import { failureScreen, refusalScreen } from "./screens/refusal.ts";
import type { Transport } from "./transport.ts";

/** How many of one user's interactions may be unanswered at once. */
export const MAX_QUEUED = 100;
const REMEMBERED_IDS = 20_000;

export interface RouterParts {
  readonly bot: Bot;
  readonly uptime: Uptime;
  readonly transport: Transport;
  readonly renderer: Renderer;
  readonly pushes: Pushes;
  readonly telemetry: Telemetry;
  readonly log: Logger;
}

interface Verdict {
  readonly answer: Answer;
  /** A refusal or a failure: always private. */
  readonly refused?: true;
  /** It is not about the caller's game, so it carries no notices and replaces no message. */
  readonly aside?: true;
}

const aside = (screen: Screen): Verdict => ({ answer: screen, refused: true, aside: true });

/** Takes each interaction to its command, and answers it whatever happens. */
export class Router {
  readonly #parts: RouterParts;
  readonly #seen = new LRUCache<string, true>({ max: REMEMBERED_IDS });
  readonly #queued = new Map<string, number>();
  readonly #inHand = new Set<Promise<void>>();
  readonly #deliveries = new Deliveries();
  #closing = false;

  constructor(parts: RouterParts) {
    this.#parts = parts;
  }

  receive(interaction: APIInteraction): void {
    if (this.#seen.has(interaction.id)) return;
    this.#seen.set(interaction.id, true);
    const work: Promise<void> = this.#serve(interaction)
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

  async #serve(interaction: APIInteraction): Promise<void> {
    const request = readRequest(interaction);
    if (!request) return;
    const startedAt = performance.now();
    const key = keyOf(request.player);
    const queued = this.#queued.get(key) ?? 0;
    this.#queued.set(key, queued + 1);
    try {
      if (request.invocation.focused === undefined) await this.#answer(request, queued);
      else await this.#complete(request);
    } finally {
      const left = (this.#queued.get(key) ?? 1) - 1;
      if (left > 0) this.#queued.set(key, left);
      else this.#queued.delete(key);
    }
    const command = this.#parts.bot.registry.get(request.invocation.command);
    if (command) this.#parts.telemetry.answered(command.name, (performance.now() - startedAt) / 1000);
  }

  async #complete(request: Request): Promise<void> {
    const { bot, transport, log } = this.#parts;
    const choices = await completions(bot, request).catch((err: unknown) => {
      log.error({ err, command: request.invocation.command }, "Autocomplete failed");
      return [];
    });
    await transport.respond(request, {
      type: InteractionResponseType.ApplicationCommandAutocompleteResult,
      data: { choices },
    });
  }

  async #answer(request: Request, queued: number): Promise<void> {
    const { bot, transport, pushes } = this.#parts;
    const responder = new Responder(transport, request);
    const call = new Call(bot, request, this.#deliveries.noticesShown);
    const command = bot.registry.get(request.invocation.command);
    const turnedAway = this.#closing ? "failure.restarting" : queued >= MAX_QUEUED && "failure.tooFast";
    const verdict = turnedAway ? aside(failureScreen(phrase(turnedAway))) : await this.#decide(call, command);
    if (!verdict) return responder.abandon();
    await this.#deliver(call, command, verdict, responder);
    pushes.noteInteraction(request, call.language);
  }

  /** Undefined for a second delivery, which is neither applied nor answered again. */
  async #decide(call: Call, command: Command | undefined): Promise<Verdict | undefined> {
    try {
      await this.#parts.uptime.gapBefore(call.player.guildId);
      const answer = await (command ? call.answer(command) : call.visit(() => refuse("unknownCommand"))).catch(
        (error: unknown) => {
          if (error instanceof Refusal) return error;
          throw error;
        },
      );
      if (answer instanceof Refusal && answer.reason.key === "refusal.notYours")
        return aside(failureScreen(answer.reason));
      await call.catchUp();
      return answer instanceof Refusal ? { answer: refusalScreen(answer, call, command), refused: true } : { answer };
    } catch (err) {
      if (err instanceof AlreadyApplied) return undefined;
      this.#parts.log.error({ err, command: command?.name, ...call.player }, "A command failed");
      return aside(failureScreen(phrase(err instanceof StorageFailure ? "failure.storage" : "failure.unexpected")));
    }
  }

  async #deliver(call: Call, command: Command | undefined, verdict: Verdict, responder: Responder): Promise<void> {
    const game = verdict.aside ? undefined : call.latest && activeGame(call.latest);
    const reader: Reader = { language: call.language, userId: call.player.userId, saveId: game?.save.id };
    const { answer } = verdict;
    if ("submit" in answer && responder.canShowForm) return responder.form(this.#parts.renderer.form(answer, reader));

    const screen = "submit" in answer ? failureScreen(phrase("failure.tooSlowForForm")) : answer;
    const forChannel = screen.audience === "channel";
    const prefersPublic = call.latest !== undefined && preferences.read(call.latest.account).publicReplies;
    const isPrivate =
      !forChannel && (!prefersPublic || screen.audience === "private" || verdict.refused || command?.admin);
    const placement = { isPrivate: isPrivate === true, replaces: !forChannel && !verdict.aside };

    const notices = game && !forChannel ? unseenNotices(game) : [];
    const upTo = notices.at(-1)?.number;
    const endDelivery = game && upTo !== undefined ? this.#deliveries.begin(game.save.id, upTo) : undefined;
    try {
      const above = (): Screen | undefined =>
        game &&
        noticesScreen(
          game,
          notices.filter(({ number }) => number !== screen.tells),
        );
      await responder.message(await this.#render(screen, reader, above), placement);
      if (game && upTo !== undefined) await this.#clearNotices(game, upTo);
    } finally {
      endDelivery?.();
    }
  }

  async #render(screen: Screen, reader: Reader, notices: () => Screen | undefined): Promise<Message> {
    const { renderer, log } = this.#parts;
    try {
      return await renderer.message(screen, reader, notices());
    } catch (err) {
      log.error({ err }, "A screen could not be rendered");
      return renderer.message(failureScreen(phrase("failure.screen")), reader);
    }
  }

  async #clearNotices({ account, save: { id } }: Game, upTo: number): Promise<void> {
    await this.#parts.bot.play.run([account], (visit) => {
      const save = visit?.account.saves.find((candidate) => candidate.id === id);
      if (save) clearNotices(save, upTo);
    });
  }
}
