// Shows a player how their call ended: where, to whom, and under which notices.

import type { Logger } from "pino";
import { phrase } from "../content/phrase.ts";
import { preferences } from "../services/account/preferences.ts";
import { clearResetNews, type ResetNews, unheardResets } from "../services/admin/reset-news.ts";
import { isInChallenge } from "../services/kernel/challenge.ts";
import { activeGame, type Game } from "../services/kernel/game.ts";
import { clearNotices, type Notice, unseenNotices } from "../services/kernel/notices.ts";
import { allSaves } from "../services/kernel/save.ts";
import { withSquareFault } from "../ui/admin/square.ts";
import type { Call } from "../ui/call.ts";
import { fenced } from "../ui/challenge/fence.ts";
import type { Command } from "../ui/command.ts";
import { newsScreen } from "../ui/panel/notices.ts";
import { failureScreen } from "../ui/panel/refusal.ts";
import type { Answer, Screen } from "../ui/screen.ts";
import { withoutEmoji } from "./components.ts";
import { Deliveries } from "./deliveries.ts";
import type { Message, Reader, Renderer } from "./render.ts";
import type { Placement, Responder } from "./responder.ts";
import { isMessageRefused } from "./transport.ts";

export interface CallResult {
  readonly answer: Answer;
  /** A refusal or a failure: always private. */
  readonly refused?: true;
  /** It is not about the caller's game, so it carries no notices and replaces no message. */
  readonly standalone?: true;
}

interface Reply {
  readonly call: Call;
  readonly responder: Responder;
  readonly reader: Reader;
  readonly placement: Placement;
  readonly screen: Screen;
  readonly refused: boolean;
  readonly game: Game | undefined;
  readonly notices: readonly Notice[];
  readonly resets: readonly ResetNews[];
}

/** The ways to draw a reply, best first. Each is tried if the one before cannot be drawn, or Discord refuses it. */
const RENDERINGS = ["whole", "plain", "withoutNotices", "apology"] as const;
type Rendering = (typeof RENDERINGS)[number];

export class Replies {
  readonly #renderer: Renderer;
  readonly #log: Logger;
  readonly #deliveries = new Deliveries();
  readonly noticesShown = this.#deliveries.noticesShown;

  constructor(renderer: Renderer, log: Logger) {
    this.#renderer = renderer;
    this.#log = log;
  }

  /** If it throws, nothing was sent. If its promise rejects, Discord was not reached. */
  send(call: Call, command: Command | undefined, result: CallResult, responder: Responder): Promise<unknown> {
    const game = result.standalone ? undefined : call.latest && activeGame(call.latest);
    const reader: Reader = { ...call.player, language: call.language, saveId: game?.save.id, asAdmin: command?.admin };
    const { answer, refused = false } = result;
    if ("submit" in answer && responder.canShowForm) return responder.form(this.#renderer.form(answer, reader));

    const asked = "submit" in answer ? failureScreen(phrase("failure.tooSlowForForm")) : answer;
    const whole = command?.admin && call.latest ? withSquareFault(asked, call.latest.server) : asked;
    const screen = call.latest && isInChallenge(call.latest) && !command?.admin ? fenced(whole) : whole;
    const forChannel = screen.audience === "channel";
    const prefersPublic = call.latest !== undefined && preferences.read(call.latest.account).publicReplies;
    const mustBePrivate = screen.audience === "private" || refused || command?.admin || command?.forAnybody;
    const isPrivate = !forChannel && (!prefersPublic || mustBePrivate === true);
    const placement = { isPrivate, replaces: !forChannel && !result.standalone };
    const notices = game && !forChannel ? unseenNotices(game) : [];
    const resets = call.latest && placement.replaces ? unheardResets(call.latest.account) : [];
    const shown = this.#show({ call, responder, reader, placement, screen, refused, game, notices, resets });
    const heard = resets.at(-1);
    const showing = heard ? shown.then((isTold) => isTold && this.#clearResetNews(call, heard)) : shown;

    const upTo = notices.at(-1)?.number;
    if (!game || upTo === undefined) return showing;
    return this.#deliveries.follow(game.save.id, upTo, showing, () => this.#clearNotices(call, game, upTo));
  }

  /** Resolves to whether the notices are done with: shown, or found to be what cannot be shown. */
  async #show(reply: Reply): Promise<boolean> {
    for (const drawing of RENDERINGS) {
      let message: Message | undefined;
      try {
        message = await this.#draw(reply, drawing);
        await reply.responder.message(message, reply.placement);
        return drawing !== "apology";
      } catch (err) {
        if (drawing === "apology" || (message && !isMessageRefused(err))) throw err;
        this.#log.error(
          { err, drawing, command: reply.call.request.invocation.command },
          "A screen could not be shown",
        );
      }
    }
    return false;
  }

  async #draw({ screen, reader, refused, game, notices, resets }: Reply, drawing: Rendering): Promise<Message> {
    const renderer = this.#renderer;
    if (drawing === "apology")
      return renderer.message(failureScreen(phrase(refused ? "failure.unexpected" : "failure.screen")), reader);
    const untold = drawing === "withoutNotices" ? [] : notices.filter(({ number }) => number !== screen.tells);
    const above = newsScreen(game, untold, resets);
    if (drawing === "whole") return renderer.message(screen, reader, above);
    // Discord refuses a whole message for one emoji that it does not know, and a pack may hold any.
    const { body, files } = await renderer.message({ ...screen, picture: undefined }, reader, above);
    return { body: { ...body, components: withoutEmoji(body.components) }, files };
  }

  async #clearResetNews({ bot, player }: Call, upTo: ResetNews): Promise<true> {
    await bot.play
      .run([player], ({ account }) => clearResetNews(account, upTo))
      .catch((err: unknown) =>
        this.#log.warn({ err }, "News of a reset could not be cleared, and will be shown again"),
      );
    return true;
  }

  async #clearNotices({ bot }: Call, { account, save: { id } }: Game, upTo: number): Promise<void> {
    await bot.play
      .run([account], (session) => {
        const save = session && allSaves(session.account).find((candidate) => candidate.id === id);
        if (save) clearNotices(save, upTo);
      })
      .catch((err: unknown) => this.#log.warn({ err }, "Notices could not be cleared, and will be shown again"));
  }
}
