import type { Arcade } from "../arcade/serve.ts";
import type { Language } from "../content/language.ts";
import type { Occasion, Play } from "../play/play.ts";
import { requireAdmitted } from "../services/account/admission.ts";
import { preferences } from "../services/account/preferences.ts";
import { type Game, type Manner, requireGame, type Visit } from "../services/game.ts";
import { refuse } from "../services/refusal.ts";
import { activeSave, type PlayerKey } from "../services/save.ts";
import type { Settings } from "../settings.ts";
import type { Command } from "./command.ts";
import { type Args, type Options, parseArgs } from "./options.ts";
import type { Registry } from "./registry.ts";
import type { Request } from "./request.ts";
import type { Responder } from "./responder.ts";
import type { Answer } from "./screen.ts";

/** The parts of the running bot that a command may use. */
export interface Bot {
  readonly play: Play;
  readonly registry: Registry;
  readonly settings: Settings;
  readonly arcade: Arcade | undefined;
}

type Alongside = Occasion["alongside"];

/** One interaction, as a command sees it. Each method that takes a rule is one unit of work, and throws its refusal. */
export class Call {
  readonly bot: Bot;
  readonly request: Request;
  readonly #manner: Manner;
  readonly #arrivedAt: number;
  readonly #responder: Responder | undefined;
  #command: Command | undefined;
  #latest: Visit | undefined;
  #args: Args<Options> | undefined;
  #language: Language;
  #hasPlayed = false;
  #wentThrough = false;

  constructor(bot: Bot, request: Request, noticesShown: (visit: Visit) => number, responder?: Responder) {
    const { holder, walk = false } = request.invocation;
    this.bot = bot;
    this.request = request;
    this.#responder = responder;
    this.#language = request.language;
    this.#arrivedAt = bot.play.steadyNow();
    this.#manner = { tapped: holder !== undefined, mayWalk: walk, noticesShown };
  }

  get player(): PlayerKey {
    return this.request.player;
  }

  get language(): Language {
    return this.#language;
  }

  /** Whether a rule has run to its end and is on disk, so that a later failure must not be told as "not done". */
  get wentThrough(): boolean {
    return this.#wentThrough;
  }

  /** The caller's account as their last unit of work left it on disk. Only to be looked at. */
  get latest(): Visit | undefined {
    return this.#latest;
  }

  /** The options, once they have been understood. */
  get args(): Args<Options> | undefined {
    return this.#args;
  }

  /** Another player of this server. */
  keyOf(userId: string): PlayerKey {
    return { guildId: this.player.guildId, userId };
  }

  visit<Result>(rule: (visit: Visit) => Result, alongside?: Alongside): Promise<Result> {
    return this.together([], rule, alongside);
  }

  play<Result>(rule: (game: Game) => Result): Promise<Result> {
    return this.visit((visit) => rule(requireGame(visit)));
  }

  /** The caller and other players in one commit: the rule gets the caller's visit first. */
  async together<Result>(
    userIds: readonly string[],
    rule: (mine: Visit, ...theirs: Visit[]) => Result,
    alongside?: Alongside,
  ): Promise<Result> {
    const players = [this.player, ...userIds.map((userId) => this.keyOf(userId))];
    const outcome = await this.bot.play.run(
      players,
      (...visits) => {
        const [mine, ...theirs] = visits as [Visit, ...Visit[]];
        // It may have died in the queue. Once it has changed something, it is carried through.
        if (!this.#wentThrough) this.#responder?.requireAnswerable();
        this.#requireEntitled(mine);
        return rule(mine, ...theirs);
      },
      {
        at: this.#arrivedAt,
        manner: this.#manner,
        interactionId: this.request.id,
        continues: this.#hasPlayed,
        alongside,
      },
    );
    this.#hasPlayed = true;
    this.#wentThrough ||= !outcome.refusal;
    this.#see(outcome.visits[0] as Visit);
    if (outcome.refusal) throw outcome.refusal;
    return outcome.result;
  }

  /** Brings the caller's clock up to date and keeps it, if nothing has yet, so that their notices can be shown. */
  async catchUp(): Promise<void> {
    if (this.#hasPlayed) return;
    const { visits } = await this.bot.play.run([this.player], () => undefined, {
      at: this.#arrivedAt,
      manner: this.#manner,
    });
    this.#see(visits[0] as Visit);
  }

  async answer(command: Command): Promise<Answer> {
    this.#command = command;
    if ("play" in command) return this.play((game) => command.play(game, this.#parse(command, game)));
    const visit = await this.bot.play.peek(this.player);
    this.#see(visit);
    this.#responder?.requireAnswerable();
    this.#requireEntitled(visit);
    if (command.needsSave) requireGame(visit);
    return command.run(this, this.#parse(command, visit));
  }

  #see(visit: Visit): void {
    this.#language = preferences.read(visit.account).language ?? this.request.language;
    this.#latest = visit;
  }

  #parse({ options }: Command, visit: Visit): Args<Options> {
    const { args: given, resolved } = this.request.invocation;
    this.#args = parseArgs(options, { visit, given, resolved });
    return this.#args;
  }

  /** Checked again in every unit of work, since a button may be pressed long after it was drawn. */
  #requireEntitled(visit: Visit): void {
    const { invocation, isAdmin, channelIds } = this.request;
    const { holder } = invocation;
    if (holder && "userId" in holder && holder.userId !== this.player.userId) refuse("notYours");
    if (holder && "saveId" in holder && holder.saveId !== activeSave(visit.account)?.id) {
      refuse(visit.account.saves.some((save) => save.id === holder.saveId) ? "campaignPaused" : "notYours");
    }
    if (this.#command?.admin && !isAdmin) refuse("adminsOnly");
    if (!this.#command?.admin && !this.#command?.always) requireAdmitted(visit, channelIds);
  }
}
