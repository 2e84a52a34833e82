// A direct trade. Nothing is held meanwhile: both sides are checked again, and moved, at the second confirmation.
import { z } from "zod";
import { type Phrase, phrase } from "../../content/phrase.ts";
import type { Item } from "../../content/world.ts";
import { attempt } from "../attempt.ts";
import { describeGoods, type Goods } from "../farm/inventory.ts";
import { type Game, record, requireGame, type Visit } from "../game.ts";
import { notify } from "../notices.ts";
import { definePart, type Frozen } from "../parts.ts";
import { Refusal, refuse } from "../refusal.ts";
import { requirePartners } from "./company.ts";
import { deal } from "./ledger.ts";
import { requireTradable } from "./worth.ts";

export const TRADE_MINUTES = 15;
const MAX_KINDS = 8;
/** A first confirmation pings the other player. */
export const MAX_CALLS = 10;

const TRADE_MS = TRADE_MINUTES * 60_000;

const proposalSchema = z.object({
  saveId: z.int(),
  partnerSaveId: z.int(),
  /** What the author gives; negative for what they get. */
  gold: z.int(),
  items: z.array(z.tuple([z.string(), z.int()])),
  /** The instant of the last change, made unique: confirmations carry it, and expiry counts from it. */
  version: z.int(),
  confirmedBy: z.string().nullable(),
});
type Proposal = Frozen<z.output<typeof proposalSchema>>;

// On the account of whoever changed the terms last. A user is the author of one proposal at a time.
const desk = definePart(
  "trade",
  z.object({ proposal: proposalSchema.nullable(), lastVersion: z.int(), calls: z.array(z.number()) }),
  { proposal: null, lastVersion: 0, calls: [] },
);

/** The terms between two players, as the first of them sees it. */
export interface Trade {
  readonly give: Required<Goods>;
  readonly get: Required<Goods>;
  readonly version: number;
  readonly expiresAt: number;
  readonly confirmedBy: string | null;
}

/** A line of the terms: how many the player gives or, if negative, gets. Without an item it is gold. */
export interface Term {
  readonly item?: Item | undefined;
  readonly amount: number;
}

function proposalBy(author: Game, partner: Game): Proposal | undefined {
  const { proposal } = desk.read(author.account);
  const isTheirs = proposal?.saveId === author.save.id && proposal.partnerSaveId === partner.save.id;
  return isTheirs && author.now < proposal.version + TRADE_MS ? proposal : undefined;
}

function file({ account }: Visit, proposal: Proposal | null): void {
  const earlier = desk.read(account);
  desk.write(account, { ...earlier, proposal, lastVersion: proposal?.version ?? earlier.lastVersion });
}

function close(mine: Game, theirs: Game): void {
  if (proposalBy(mine, theirs)) file(mine, null);
  if (proposalBy(theirs, mine)) file(theirs, null);
}

function side({ gold, items }: Proposal, sign: number): Required<Goods> {
  const moving = items.filter(([, count]) => count * sign > 0).map(([id, count]) => [id, count * sign]);
  return { gold: Math.max(0, gold * sign), items: Object.fromEntries(moving) };
}

export function tradeBetween(mine: Game, theirs: Game): Trade | undefined {
  const own = proposalBy(mine, theirs);
  const proposal = own ?? proposalBy(theirs, mine);
  if (!proposal) return undefined;
  const { version, confirmedBy } = proposal;
  const sign = own ? 1 : -1;
  return {
    give: side(proposal, sign),
    get: side(proposal, -sign),
    version,
    confirmedBy,
    expiresAt: version + TRADE_MS,
  };
}

export function requireTrade(mine: Game, theirs: Game): Trade {
  return tradeBetween(mine, theirs) ?? refuse("tradeClosed", { minutes: TRADE_MINUTES });
}

/** Either player may change any line. That withdraws a confirmation already given. */
export function setTerm(mine: Game, theirs: Game, { item, amount }: Term): void {
  requirePartners(mine, theirs);
  if (item && amount !== 0) requireTradable(item);
  const trade = tradeBetween(mine, theirs);
  const asked = Object.entries(trade?.get.items ?? {}).map(([id, count]): [string, number] => [id, -count]);
  const lines = new Map([...Object.entries(trade?.give.items ?? {}), ...asked]);
  if (item) lines.set(item.id, amount);
  const items = [...lines].filter(([, count]) => count !== 0);
  if (items.length > MAX_KINDS) refuse("tradeTooLong", { max: MAX_KINDS });
  const gold = item ? (trade?.give.gold ?? 0) - (trade?.get.gold ?? 0) : amount;

  close(mine, theirs);
  if (gold === 0 && items.length === 0) return;
  const version = Math.max(
    Math.floor(mine.now),
    ...[mine, theirs].map(({ account }) => desk.read(account).lastVersion + 1),
  );
  file(mine, { saveId: mine.save.id, partnerSaveId: theirs.save.id, gold, items, version, confirmedBy: null });
}

/** Tries one side on a copy. */
function obstacleFor(game: Game, give: Goods, get: Goods): Refusal | undefined {
  return attempt([game], (draft) => deal(requireGame(draft), give, get)).refusal;
}

/** Why the terms could not be carried out now, in words for the first player. */
export function obstacleTo(mine: Game, theirs: Game, { give, get }: Trade): Refusal | undefined {
  const own = obstacleFor(mine, give, get);
  if (own) return own;
  const reason = obstacleFor(theirs, get, give)?.reason.key;
  const key = reason === "refusal.notEarned" ? "refusal.partnerNotEarned" : "refusal.partnerCannot";
  return reason && new Refusal(phrase(key, { name: theirs.save.name }));
}

function countCall({ account, now }: Game): void {
  const earlier = desk.read(account);
  const calls = earlier.calls.filter((at) => now - at < TRADE_MS);
  if (calls.length >= MAX_CALLS) refuse("tooManyCalls", { max: MAX_CALLS, minutes: TRADE_MINUTES });
  desk.write(account, { ...earlier, calls: [...calls, now] });
}

function settle(game: Game, partner: Game, give: Goods, get: Goods): Phrase {
  deal(game, give, get);
  const list = (goods: Goods): Phrase[] => {
    const parts = describeGoods(game, goods);
    return parts.length > 0 ? parts : [phrase("trade.nothing")];
  };
  return phrase("trade.done", { name: partner.save.name, gave: list(give), got: list(get) });
}

/** `called` is the first confirmation, `waiting` a repeat of it, and `changed` one of terms that no longer stand. */
export type Confirmation = "changed" | "called" | "waiting" | "done";

export function confirmTrade(mine: Game, theirs: Game, version: number): Confirmation {
  requirePartners(mine, theirs);
  const trade = requireTrade(mine, theirs);
  if (trade.version !== version) return "changed";
  if (trade.confirmedBy === mine.account.userId) return "waiting";
  const obstacle = obstacleTo(mine, theirs, trade);
  if (obstacle) throw obstacle;
  if (trade.confirmedBy === null) {
    countCall(mine);
    const [author, partner] = proposalBy(mine, theirs) ? [mine, theirs] : [theirs, mine];
    file(author, { ...(proposalBy(author, partner) as Proposal), confirmedBy: mine.account.userId });
    return "called";
  }
  close(mine, theirs);
  mine.events.push(settle(mine, theirs, trade.give, trade.get));
  notify(theirs.save, { kind: "news", news: [settle(theirs, mine, trade.get, trade.give)] });
  return "done";
}

export function declineTrade(mine: Game, theirs: Game): void {
  if (requireTrade(mine, theirs).confirmedBy === theirs.account.userId) {
    notify(theirs.save, { kind: "news", news: [phrase("trade.declined", { name: mine.save.name })] });
  }
  close(mine, theirs);
  record(mine, "tradeDropped", { name: theirs.save.name });
}
