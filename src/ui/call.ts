import type { AdminTools } from "../admin/settings.ts";
import type { Arcade } from "../arcade/serve.ts";
import type { Language } from "../content/language.ts";
import type { Caller } from "../play/caller.ts";
import { judgeRecord } from "../play/feats.ts";
import type { RunOptions } from "../play/play.ts";
import { requireAdmitted } from "../services/account/admission.ts";
import { preferences } from "../services/account/preferences.ts";
import { requireOutOfRun, requireRunOpen } from "../services/challenge/runs.ts";
import { contenderOf } from "../services/feats/records.ts";
import { type Game, requireGame, type Session, type Trigger } from "../services/kernel/game.ts";
import { refuse } from "../services/kernel/refusal.ts";
import { activeSave, type PlayerKey } from "../services/kernel/save.ts";
import { offerSquare } from "../services/square/offer.ts";
import type { Settings } from "../settings.ts";
import { ACCOUNT_COMMANDS, RUN_COMMANDS } from "./challenge/fence.ts";
import type { Command } from "./command.ts";
import { type Args, type Options, parseArgs } from "./options.ts";
import type { Registry } from "./registry.ts";
import type { Request, Upload } from "./request.ts";
import type { Answer } from "./screen.ts";

/** The parts of the running bot that a command may use. */
export interface Bot extends AdminTools {
  readonly registry: Registry;
  readonly settings: Settings;
  readonly arcade: Arcade | undefined;
  download(file: Upload): Promise<Uint8Array>;
}

/** Throws once the interaction can no longer be answered. */
interface Answerable {
  requireAnswerable(): void;
}

type Alongside = RunOptions["alongside"];

function requireWorksInRun(session: Session, { name, admin, forAnybody }: Command): void {
  if (RUN_COMMANDS.has(name)) requireRunOpen(session);
  else if (!admin && !forAnybody && !ACCOUNT_COMMANDS.test(name)) requireOutOfRun(session);
}

/** One interaction, as a command sees it. Each method that takes a rule is one unit of work, and throws its refusal. */
export class Call implements Caller {
  readonly bot: Bot;
  readonly request: Request;
  readonly #trigger: Trigger;
  readonly #arrivedAt: number;
  readonly #responder: Answerable | undefined;
  #command: Command | undefined;
  #latest: Session | undefined;
  #args: Args<Options> | undefined;
  #language: Language;
  #hasPlayed = false;
  #wentThrough = false;

  constructor(bot: Bot, request: Request, noticesShown: (session: Session) => number, responder?: Answerable) {
    const { holder, walk = false } = request.invocation;
    this.bot = bot;
    this.request = request;
    this.#responder = responder;
    this.#language = request.language;
    this.#arrivedAt = bot.play.steadyNow();
    this.#trigger = { tapped: holder !== undefined, mayWalk: walk, noticesShown };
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
  get latest(): Session | undefined {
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

  /** The caller's account as of now, or that of another player of this server. Only to be looked at. */
  peek(userId = this.player.userId): Promise<Session> {
    return this.bot.play.peek(this.keyOf(userId));
  }

  transact<Result>(rule: (session: Session) => Result, alongside?: Alongside): Promise<Result> {
    return this.together([], rule, alongside);
  }

  play<Result>(rule: (game: Game) => Result): Promise<Result> {
    return this.transact((session) => rule(requireGame(session)));
  }

  /** The caller and other players in one commit: the rule gets the caller's session first. */
  async together<Result>(
    userIds: readonly string[],
    rule: (mine: Session, ...theirs: Session[]) => Result,
    alongside?: Alongside,
  ): Promise<Result> {
    const players = [this.player, ...userIds.map((userId) => this.keyOf(userId))];
    const outcome = await this.bot.play.run(
      players,
      (...sessions) => {
        const [mine, ...theirs] = sessions as [Session, ...Session[]];
        // It may have died in the queue. Once it has changed something, it is carried through.
        if (!this.#wentThrough) this.#responder?.requireAnswerable();
        this.#requireEntitled(mine);
        if (this.request.isAdmin && !this.#command?.admin && !this.#command?.always) offerSquare(mine);
        return rule(mine, ...theirs);
      },
      {
        at: this.#arrivedAt,
        trigger: this.#trigger,
        interactionId: this.request.id,
        continues: this.#hasPlayed,
        alongside,
      },
    );
    this.#hasPlayed = true;
    this.#wentThrough ||= !outcome.refusal;
    this.#see(outcome.sessions[0] as Session);
    if (outcome.refusal) throw outcome.refusal;
    return outcome.result;
  }

  /** Brings the caller's clock up to date and keeps it, if nothing has yet, so that their notices can be shown. */
  async catchUp(): Promise<void> {
    if (this.#hasPlayed) return;
    const options = { at: this.#arrivedAt, trigger: this.#trigger };
    const { sessions } = await this.bot.play.run([this.player], () => undefined, options);
    this.#see(sessions[0] as Session);
  }

  /** If the caller's last result may be a server record, looks at its board and settles whether it is a feat. */
  async settleRecord(): Promise<void> {
    const save = this.#latest && activeSave(this.#latest.account);
    const contender = save && contenderOf(save);
    if (!contender) return;
    const { sessions } = await judgeRecord(this.bot.play, this.player, contender, this.#trigger);
    this.#see(sessions[0] as Session);
  }

  async answer(command: Command): Promise<Answer> {
    this.#command = command;
    if ("play" in command) return this.play((game) => command.play(game, this.#parse(command, game)));
    const session = await this.peek();
    this.#see(session);
    this.#responder?.requireAnswerable();
    this.#requireEntitled(session);
    if (command.needsSave) requireGame(session);
    return command.run(this, this.#parse(command, session));
  }

  #see(session: Session): void {
    this.#language = preferences.read(session.account).language ?? this.request.language;
    this.#latest = session;
  }

  #parse({ options }: Command, session: Session): Args<Options> {
    const { args: given, resolved } = this.request.invocation;
    this.#args = parseArgs(options, { session, given, resolved });
    return this.#args;
  }

  /** Checked again in every unit of work, since a button may be pressed long after it was drawn. */
  #requireEntitled(session: Session): void {
    const { invocation, isAdmin, channelIds } = this.request;
    const { holder } = invocation;
    if (holder && "userId" in holder && holder.userId !== this.player.userId) refuse("notYours");
    if (holder && "saveId" in holder && holder.saveId !== activeSave(session.account)?.id) {
      if (holder.saveId === session.account.challenge?.id) refuse("runPaused");
      refuse(session.account.saves.some((save) => save.id === holder.saveId) ? "campaignPaused" : "notYours");
    }
    if (this.#command?.admin && !isAdmin) refuse("adminsOnly");
    if (!this.#command?.admin && !this.#command?.always) {
      requireAdmitted(session, this.#command?.forAnybody ? session.server.settings.channels : channelIds);
    }
    if (this.#command) requireWorksInRun(session, this.#command);
  }
}
