import { type APIChannel, DiscordAPIError, MessageFlags, type REST, RESTJSONErrorCodes, Routes } from "discord.js";
import { LRUCache } from "lru-cache";
import type { Logger } from "pino";
import { atMost } from "../at-most.ts";
import type { Language } from "../content/language.ts";
import { preferences } from "../services/account/preferences.ts";
import type { Game } from "../services/kernel/game.ts";
import { NO_SERVER } from "../services/kernel/save.ts";
import { keyOf } from "../store/load.ts";
import type { Request } from "../ui/request.ts";
import type { Screen } from "../ui/screen.ts";
import { payloadOf } from "./payload.ts";
import type { Message, Renderer } from "./render.ts";
import { followUp, type Webhook } from "./transport.ts";

/** An interaction's token lives 15 minutes. */
const TOKEN_LIFE_MS = 14 * 60_000;
const REMEMBERED_TOKENS = 30_000;
const MAX_WAITING = 10_000;
const AT_ONCE = 4;
const CLOSED_DMS_PAUSE_MS = 60 * 60_000;
const FIRST_OPENING_PAUSE_MS = 60_000;
const LONGEST_OPENING_PAUSE_MS = 60 * 60_000;

/** Under Discord's global limit of 50, with room for the bot's other calls. */
export const PUSHES_PER_SECOND = 40;

type Draw = (game: Game) => Screen | undefined;

interface Push {
  readonly game: Game;
  readonly draw: Draw;
  /** Whether a player who asked for DMs gets one even after a follow-up, which does not make their phone ring. */
  readonly rings: boolean;
  /** Set for a DM that the player asked for by itself, which is never sent as a follow-up. */
  readonly asked?: { readonly language: Language; onClosedDms(): Promise<void> };
}

/** Discord documents these codes, but not the status that they come with. */
const CLOSED_DMS: readonly unknown[] = [
  RESTJSONErrorCodes.CannotSendMessagesToThisUser,
  RESTJSONErrorCodes.CannotSendMessagesToThisUserDueToHavingNoMutualGuilds,
];

export class Pushes {
  readonly #rest: REST;
  readonly #renderer: Renderer;
  readonly #log: Logger;
  readonly #tokens = new LRUCache<string, Webhook & { language: Language }>({
    ...atMost(REMEMBERED_TOKENS),
    ttl: TOKEN_LIFE_MS,
  });
  /** Each refused DM counts against the bot as an invalid request, and enough of those get its address banned. */
  readonly #closedDms = new LRUCache<string, true>({ ...atMost(REMEMBERED_TOKENS), ttl: CLOSED_DMS_PAUSE_MS });
  /** Discord may bar a bot that opens DMs too often from opening more. */
  readonly #dmChannels = new LRUCache<string, string>(atMost(REMEMBERED_TOKENS));
  readonly #waiting = new Map<string, Push>();
  #sending = 0;
  /** Set when Discord says that DMs are being opened too fast. It doubles until one opens. */
  #openingPause: { readonly ms: number; readonly until: number } | undefined;

  /** `rest` is its own, so that waiting out a rate limit here never holds up a reply. */
  constructor(rest: REST, renderer: Renderer, log: Logger) {
    this.#rest = rest;
    this.#renderer = renderer;
    this.#log = log;
  }

  noteInteraction({ player, applicationId, token }: Request, language: Language): void {
    const key = keyOf(player);
    this.#tokens.set(key, { applicationId, token, language });
    this.#closedDms.delete(player.userId);
    // The reply has just told them.
    this.#waiting.delete(key);
  }

  /** A newer push to the same player replaces one that is still waiting. */
  send(game: Game, draw: Draw, { rings = false } = {}): void {
    const reachable = this.#tokens.has(keyOf(game.account)) || preferences.read(game.account).dmLanguage !== null;
    if (reachable) this.#enqueue({ game, draw, rings });
  }

  /** For a DM that the player asked for, whether or not they want others. */
  sendAsked(game: Game, screen: Screen, language: Language, onClosedDms: () => Promise<void>): void {
    this.#enqueue({ game, draw: () => screen, rings: true, asked: { language, onClosedDms } });
  }

  close(): void {
    this.#waiting.clear();
  }

  #enqueue(push: Push): void {
    const key = keyOf(push.game.account);
    if (this.#waiting.size >= MAX_WAITING && !this.#waiting.has(key)) return;
    this.#waiting.set(key, push);
    if (this.#sending < AT_ONCE) void this.#sendWaiting();
  }

  async #sendWaiting(): Promise<void> {
    this.#sending += 1;
    for (const [key, push] of this.#waiting) {
      this.#waiting.delete(key);
      await this.#push(key, push).catch((err: unknown) => this.#log.info({ err }, "A push was not delivered"));
      if (!this.#closedDms.has(push.game.account.userId)) continue;
      await push.asked?.onClosedDms().catch((err: unknown) => this.#log.error({ err }, "Could not note closed DMs"));
    }
    this.#sending -= 1;
  }

  async #push(key: string, { game, draw, rings, asked }: Push): Promise<void> {
    const screen = draw(game);
    if (!screen) return;
    const { userId, guildId } = game.account;
    const chosen = preferences.read(game.account);
    const dmLanguage = asked?.language ?? chosen.dmLanguage;
    const reader = { userId, guildId, saveId: game.save.id };
    const webhook = this.#tokens.get(key);
    if (webhook && !asked) {
      const { body, files } = await this.#renderer.message(screen, { ...reader, language: webhook.language });
      try {
        await followUp(this.#rest, webhook, { body: { ...body, flags: MessageFlags.Ephemeral }, files });
        if (!rings) return;
      } catch (error) {
        // Using a dead token again would count against the bot as an invalid request.
        if (this.#tokens.peek(key) === webhook) this.#tokens.delete(key);
        if (!dmLanguage) throw error;
      }
    }
    if (!dmLanguage || this.#closedDms.has(userId)) return;
    // A click in a DM reaches the DM's own farm, so a server's farm gets no buttons there.
    const inDm = guildId === NO_SERVER ? screen : { ...screen, rows: [] };
    const message = await this.#renderer.message(inDm, { ...reader, language: chosen.language ?? dmLanguage });
    await this.#sendDm(userId, message, game.now).catch((error: unknown) => {
      if (!(error instanceof DiscordAPIError)) throw error;
      this.#dmChannels.delete(userId);
      if (error.status === 403 || CLOSED_DMS.includes(error.code)) this.#closedDms.set(userId, true);
      throw error;
    });
  }

  async #openDm(userId: string): Promise<string> {
    const pause = this.#openingPause;
    if (pause && performance.now() < pause.until) throw new Error("Discord asked for DMs to be opened more slowly.");
    try {
      const { id } = (await this.#rest.post(Routes.userChannels(), { body: { recipient_id: userId } })) as APIChannel;
      if (this.#openingPause === pause) this.#openingPause = undefined;
      this.#dmChannels.set(userId, id);
      return id;
    } catch (error) {
      if (!(error instanceof DiscordAPIError && error.code === RESTJSONErrorCodes.OpeningDirectMessagesTooFast))
        throw error;
      const ms = pause ? Math.min(2 * pause.ms, LONGEST_OPENING_PAUSE_MS) : FIRST_OPENING_PAUSE_MS;
      this.#openingPause = { ms, until: performance.now() + ms };
      // As a plain error, so that it is not taken for this player's closed DMs.
      throw new Error(`DMs are being opened too fast, so none will be for ${ms / 1000} s.`, { cause: error });
    }
  }

  async #sendDm(userId: string, { body, files }: Message, at: number): Promise<void> {
    const channelId = this.#dmChannels.get(userId) ?? (await this.#openDm(userId));
    // The nonce keeps a retried request from arriving twice.
    const nonce = `${at}${userId.slice(-8)}`;
    await this.#rest.post(Routes.channelMessages(channelId), payloadOf({ ...body, nonce, enforce_nonce: true }, files));
  }
}
