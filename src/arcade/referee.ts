// Decides what a link may do, and is the page's only way to a save.
import { LRUCache } from "lru-cache";
import type { Uptime } from "../jobs/uptime.ts";
import type { Play } from "../play/play.ts";
import { openPageRun, requirePageRun, scorePageRun, wasOpened } from "../services/arcade/cabinet.ts";
import { type Game, gameOf, type Session } from "../services/kernel/game.ts";
import { refuse } from "../services/kernel/refusal.ts";
import { campaignIn } from "../services/kernel/save.ts";
import type { Settings } from "../settings.ts";
import { keyOf } from "../store/load.ts";
import { shardKeyOf } from "../store/tables.ts";
import type { Links, Ticket } from "./links.ts";
import type { Answers, Submission } from "./protocol.ts";
import { Replays } from "./replays.ts";

export const REQUESTS_PER_MINUTE = 20;
const COUNTED_PLAYERS = 10_000;

export interface RefereeParts {
  readonly play: Play;
  readonly uptime: Uptime;
  /** Told of each run that counted, once it is on disk. */
  readonly onScored: (game: Game) => void;
  readonly settings: Settings;
  readonly links: Links;
}

/** The link's own campaign, which need not be the active one any more. */
function gameFor(session: Session, { saveId }: Ticket): Game {
  return gameOf(session, campaignIn(session.account, saveId) ?? refuse("arcadeLinkOrphaned"));
}

export class Referee {
  readonly #parts: RefereeParts;
  readonly #replays = new Replays();
  // By player, since behind a proxy everybody has the same address.
  readonly #requests = new LRUCache<string, number>({ max: COUNTED_PLAYERS, ttl: 60_000, noUpdateTTL: true });

  constructor(parts: RefereeParts) {
    this.#parts = parts;
  }

  /** Everything that can be refused without reading a request's body or the database. */
  admit(token: string): Ticket {
    const { links, settings } = this.#parts;
    const ticket = links.read(token) ?? refuse("arcadeLinkInvalid");
    const { SHARD_IDS, SHARD_COUNT = 1 } = settings;
    if (SHARD_IDS && !SHARD_IDS.includes(shardKeyOf(ticket.guildId) % SHARD_COUNT)) refuse("arcadeWrongProcess");
    const made = this.#requests.get(keyOf(ticket)) ?? 0;
    if (made >= REQUESTS_PER_MINUTE) refuse("arcadeBusy");
    this.#requests.set(keyOf(ticket), made + 1);
    return ticket;
  }

  async open(ticket: Ticket): Promise<Answers["open"]> {
    if (this.#parts.play.now() >= ticket.expiresAt) refuse("arcadeLinkExpired");
    await this.#commit(ticket, (game) => openPageRun(game, ticket.run));
    return { seed: this.#parts.links.seedOf(ticket) };
  }

  async score(ticket: Ticket, submission: Submission): Promise<Answers["score"]> {
    const { play, links, onScored } = this.#parts;
    // A spent link is refused before it costs a replay, and checked again in the commit.
    const before = gameFor(await play.peek(ticket), ticket);
    requirePageRun(before, ticket.run);
    if (play.now() >= ticket.expiresAt && !wasOpened(before, ticket.run)) refuse("arcadeLinkExpired");
    const run = await this.#replays.replay(links.seedOf(ticket), submission);
    onScored(await this.#commit(ticket, (game) => scorePageRun(game, ticket.run, run)));
    return { score: run.score };
  }

  async #commit(ticket: Ticket, rule: (game: Game) => void): Promise<Game> {
    await this.#parts.uptime.gapBefore(ticket.guildId);
    const outcome = await this.#parts.play.run([ticket], (session) => {
      const game = gameFor(session, ticket);
      rule(game);
      return game;
    });
    if (outcome.refusal) throw outcome.refusal;
    return outcome.result;
  }
}
