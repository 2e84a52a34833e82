// Tells a player something while they are not asking. A push is a courtesy: whether it arrives changes nothing.
import { type APIChannel, DiscordAPIError, MessageFlags, type REST, RESTJSONErrorCodes, Routes } from "discord.js";
import { LRUCache } from "lru-cache";
import type { Logger } from "pino";
import type { Language } from "../content/language.ts";
import { preferences } from "../services/account/preferences.ts";
import type { Game } from "../services/game.ts";
import { NO_SERVER } from "../services/save.ts";
import { keyOf } from "../store/load.ts";
import type { Message, Renderer } from "./render.ts";
import type { Request } from "./request.ts";
import type { Screen } from "./screen.ts";
import { followUp, type Webhook } from "./transport.ts";

/** An interaction's token lives 15 minutes. */
const TOKEN_LIFE_MS = 14 * 60_000;
const REMEMBERED_TOKENS = 30_000;
const MAX_WAITING = 10_000;
const AT_ONCE = 4;
const CLOSED_DMS_REST_MS = 60 * 60_000;

/** Under Discord's global limit of 50, with room for the bot's other calls. */
export const PUSHES_PER_SECOND = 40;

type Draw = (game: Game) => Screen | undefined;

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
    max: REMEMBERED_TOKENS,
    ttl: TOKEN_LIFE_MS,
  });
  /** Each refused DM counts against the bot as an invalid request, and enough of those get its address banned. */
  readonly #closedDms = new LRUCache<string, true>({ max: REMEMBERED_TOKENS, ttl: CLOSED_DMS_REST_MS });
  /** Discord may bar a bot that opens DMs too often from opening more. */
  readonly #dmChannels = new LRUCache<string, string>({ max: REMEMBERED_TOKENS });
  readonly #waiting = new Map<string, { game: Game; draw: Draw }>();
  #sending = 0;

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
  send(game: Game, draw: Draw): void {
    const key = keyOf(game.account);
    const reachable = this.#tokens.has(key) || preferences.read(game.account).dmLanguage !== null;
    if (!reachable || (this.#waiting.size >= MAX_WAITING && !this.#waiting.has(key))) return;
    this.#waiting.set(key, { game, draw });
    if (this.#sending < AT_ONCE) void this.#sendWaiting();
  }

  close(): void {
    this.#waiting.clear();
  }

  async #sendWaiting(): Promise<void> {
    this.#sending += 1;
    for (const [key, { game, draw }] of this.#waiting) {
      this.#waiting.delete(key);
      await this.#push(key, game, draw).catch((err: unknown) => this.#log.info({ err }, "A push was not delivered"));
    }
    this.#sending -= 1;
  }

  async #push(key: string, game: Game, draw: Draw): Promise<void> {
    const screen = draw(game);
    if (!screen) return;
    const { userId, guildId } = game.account;
    const { language, dmLanguage } = preferences.read(game.account);
    const reader = { userId, saveId: game.save.id };
    const webhook = this.#tokens.get(key);
    if (webhook) {
      const { body, files } = await this.#renderer.message(screen, { ...reader, language: webhook.language });
      try {
        return await followUp(this.#rest, webhook, { body: { ...body, flags: MessageFlags.Ephemeral }, files });
      } catch (error) {
        // Using a dead token again would count against the bot as an invalid request.
        if (this.#tokens.peek(key) === webhook) this.#tokens.delete(key);
        if (!dmLanguage) throw error;
      }
    }
    if (!dmLanguage || this.#closedDms.has(userId)) return;
    // A click in a DM reaches the DM's own farm, so a server's farm gets no buttons there.
    const inDm = guildId === NO_SERVER ? screen : { ...screen, rows: [] };
    const message = await this.#renderer.message(inDm, { ...reader, language: language ?? dmLanguage });
    await this.#sendDm(userId, message, game.now).catch((error: unknown) => {
      if (!(error instanceof DiscordAPIError)) throw error;
      this.#dmChannels.delete(userId);
      if (error.status === 403 || CLOSED_DMS.includes(error.code)) this.#closedDms.set(userId, true);
      throw error;
    });
  }

  async #openDm(userId: string): Promise<string> {
    const { id } = (await this.#rest.post(Routes.userChannels(), { body: { recipient_id: userId } })) as APIChannel;
    this.#dmChannels.set(userId, id);
    return id;
  }

  async #sendDm(userId: string, { body, files }: Message, at: number): Promise<void> {
    const channelId = this.#dmChannels.get(userId) ?? (await this.#openDm(userId));
    // The nonce keeps a retried request from arriving twice.
    const nonce = `${at}${userId.slice(-8)}`;
    await this.#rest.post(Routes.channelMessages(channelId), {
      body: { ...body, nonce, enforce_nonce: true },
      files: [...files],
    });
  }
}
