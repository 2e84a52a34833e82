// Sends and edits one server's public messages. `Square` decides when.
import { DiscordAPIError, type REST } from "discord.js";
import type { Logger } from "pino";
import { noteSquareFault } from "../../admin/settings.ts";
import type { Language } from "../../content/language.ts";
import type { Play } from "../../play/play.ts";
import { DAY_MS } from "../../services/kernel/game.ts";
import { workingSquare } from "../../services/kernel/posts.ts";
import type { SquareFault } from "../../services/kernel/server.ts";
import { isOn } from "../../services/kernel/switches.ts";
import { mayPostFeats } from "../../services/square/pace.ts";
import {
  abandonPosts,
  beginSending,
  endSending,
  forgetWhereabouts,
  type PostedMessage,
  readFeatTimes,
  type WaitingMessage,
  type Whereabouts,
} from "../../store/posts.ts";
import type { Screen } from "../../ui/screen.ts";
import { greetingPost } from "../../ui/square/greeting.ts";
import { POST_SCREENS } from "../../ui/square/post-screens.ts";
import type { Message, Renderer } from "../render.ts";
import type { Webhook } from "../transport.ts";
import { edit, faultOf, sendTo } from "./channel.ts";

/** Discord remembers a nonce for "a few minutes". Later, a post that may have arrived is given up rather than doubled. */
const RETRY_WINDOW_MS = 2 * 60_000;

export class Poster {
  readonly #play: Play;
  readonly #rest: REST;
  readonly #renderer: Renderer;
  readonly #log: Logger;

  constructor(play: Play, rest: REST, renderer: Renderer, log: Logger) {
    this.#play = play;
    this.#rest = rest;
    this.#renderer = renderer;
    this.#log = log;
  }

  /** The one sure test of the bot's permissions in a channel is to post there. */
  async greet(guildId: string, channelId: string, language: Language): Promise<SquareFault | undefined> {
    const message = await this.#render(greetingPost(), guildId, language);
    try {
      await sendTo(this.#rest, channelId, message, `greeting ${language}`);
      return undefined;
    } catch (error) {
      const fault = faultOf(error);
      if (!fault) throw error;
      return fault;
    }
  }

  /** If it throws, the message still waits, and may be tried again. */
  async send(waiting: WaitingMessage): Promise<void> {
    const { database, servers, posts, now } = this.#play;
    const { guildId, firstKey, kind } = waiting;
    const server = await servers.get(guildId);
    const square = isOn({ server }, kind) ? workingSquare(server.settings) : undefined;
    if (waiting.waitsFor === "send") {
      if (!square) return abandonPosts(database, waiting);
      if (kind === "feats" && !mayPostFeats(await readFeatTimes(database, guildId, now() - DAY_MS), now())) return;
      if (!(await beginSending(database, waiting, now()))) return;
    }
    const posted = await posts.read(guildId, firstKey);
    const mayTry = square && posted && now() - posted.sentAt < RETRY_WINDOW_MS;
    const whereabouts = mayTry ? await this.#deliver(posted, square) : undefined;
    await endSending(database, waiting, whereabouts);
  }

  /** `press` reaches a message that has no known whereabouts. If it throws, the edit may be tried again. */
  async redraw(posted: PostedMessage, press: Webhook | undefined): Promise<void> {
    const way = posted.whereabouts ?? press;
    const message = way && (await this.#draw(posted));
    if (!way || !message) return;
    await edit(this.#rest, way, message).catch(async (error: unknown) => {
      await this.#takeRefusal(error, posted.guildId, posted.whereabouts?.channelId);
      await forgetWhereabouts(this.#play.database, posted);
    });
  }

  async #deliver(posted: PostedMessage, channelId: string): Promise<Whereabouts | undefined> {
    const message = await this.#draw(posted);
    if (!message) return undefined;
    return sendTo(this.#rest, channelId, message, posted.firstKey).catch((error: unknown) =>
      this.#takeRefusal(error, posted.guildId, channelId),
    );
  }

  /** Discord's refusal is final, since each one counts toward a ban. Any other failure is thrown on. */
  async #takeRefusal(err: unknown, guildId: string, channelId: string | undefined): Promise<undefined> {
    if (!(err instanceof DiscordAPIError)) throw err;
    const fault = faultOf(err);
    if (fault && channelId) await noteSquareFault(this.#play, guildId, channelId, fault);
    // A lost channel or a deleted message is the server's own doing.
    this.#log[!fault && err.status === 400 ? "error" : "info"]({ err, guildId }, "Discord refused a post or its edit");
    return undefined;
  }

  async #draw({ guildId, kind, language, posts, answers }: PostedMessage): Promise<Message | undefined> {
    const server = await this.#play.servers.get(guildId);
    const screen = await POST_SCREENS[kind]({ play: this.#play, guildId, server, posts, answers });
    return screen && this.#render(screen, guildId, language ?? server.settings.postLanguage ?? "pt");
  }

  #render(screen: Screen, guildId: string, language: Language): Promise<Message> {
    return this.#renderer.message({ ...screen, ping: undefined }, { guildId, language, userId: "", saveId: undefined });
  }
}
