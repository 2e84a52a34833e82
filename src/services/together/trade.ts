// A direct trade. Nothing is held meanwhile: both sides are checked again, and moved, at the second confirmation.
import { mentionOf, type Param, type Phrase, phrase } from "../../content/phrase.ts";
import type { Item } from "../../content/world.ts";
import { attempt } from "../kernel/attempt.ts";
import { type Game, record, requireGame } from "../kernel/game.ts";
import { describeGoods, type Goods } from "../kernel/inventory.ts";
import { notify } from "../kernel/notices.ts";
import { Refusal, refuse } from "../kernel/refusal.ts";
import { requirePartners } from "./company.ts";
import { deal, isAnything } from "./help.ts";
import { discard, draft, proposalBy, send, TRADE_MINUTES, type TradeLine } from "./proposals.ts";
import { requireEstablished, requireTradable } from "./tradable.ts";

const MAX_KINDS = 8;

/** The terms between two players, as the first of them sees it. */
export interface Trade {
  /** A `draft` is the player's own and private, a `sent` offer is theirs too, and a `received` one is the partner's. */
  readonly state: "draft" | "sent" | "received";
  readonly lines: readonly TradeLine[];
  readonly version: number;
  readonly expiresAt: number;
}

/** How many the player gives or, if negative, gets. Without an item it is gold. */
export interface Term {
  readonly item?: Item | undefined;
  readonly amount: number;
}

export function tradeBetween(mine: Game, theirs: Game): Trade | undefined {
  const offer = proposalBy(theirs, mine);
  if (offer?.isSent) {
    return { ...offer, state: "received", lines: offer.lines.map((line) => ({ ...line, amount: -line.amount })) };
  }
  const own = proposalBy(mine, theirs);
  return own && { ...own, state: own.isSent ? "sent" : "draft" };
}

export function requireTrade(mine: Game, theirs: Game): Trade {
  return tradeBetween(mine, theirs) ?? refuse("tradeClosed", { minutes: TRADE_MINUTES });
}

/** What a button carries, so that it acts only on the terms that it was drawn for. It is 0 while there are none. */
export function versionBetween(mine: Game, theirs: Game): number {
  return tradeBetween(mine, theirs)?.version ?? 0;
}

function goodsIn(moving: readonly TradeLine[]): Goods {
  return {
    gold: Math.abs(moving.find(({ item }) => item === null)?.amount ?? 0),
    items: Object.fromEntries(moving.flatMap(({ item, amount }) => (item === null ? [] : [[item, Math.abs(amount)]]))),
  };
}

function sidesOf({ lines }: Trade): { give: Goods; get: Goods } {
  return {
    give: goodsIn(lines.filter(({ amount }) => amount > 0)),
    get: goodsIn(lines.filter(({ amount }) => amount < 0)),
  };
}

/** What a player typed in one command: an item and gold for each side. */
export interface TypedTerms {
  readonly give: { item: Item | undefined; count: number; gold: number | undefined };
  readonly get: TypedTerms["give"];
}

/** Whatever is on both sides is set as the difference. */
export function setTerms(mine: Game, theirs: Game, { give, get }: TypedTerms): void {
  if (give.item && give.item === get.item) {
    setTerm(mine, theirs, { item: give.item, amount: give.count - get.count });
  } else {
    if (give.item) setTerm(mine, theirs, { item: give.item, amount: give.count });
    if (get.item) setTerm(mine, theirs, { item: get.item, amount: -get.count });
  }
  if (give.gold !== undefined || get.gold !== undefined) {
    setTerm(mine, theirs, { amount: (give.gold ?? 0) - (get.gold ?? 0) });
  }
}

/** For a notice, which must hold no other player's name. */
const playerOf = ({ account }: Game): Param => mentionOf("user", account.userId);

function tell(game: Game, news: Phrase): void {
  notify(game.save, { kind: "news", news: [news] });
}

/** Clears the terms that the first player sees, and any draft of theirs that an offer was hiding. */
function close(mine: Game, theirs: Game, trade: Trade | undefined): void {
  discard(mine, theirs);
  if (trade?.state === "received") discard(theirs, mine);
}

/** Changing an offer, whoever sent it, withdraws it and makes it the player's own draft. */
export function setTerm(mine: Game, theirs: Game, { item, amount }: Term): void {
  requirePartners(mine, theirs);
  if (item && amount !== 0) requireTradable(item);
  const trade = tradeBetween(mine, theirs);
  const id = item?.id ?? null;
  const earlier = trade?.lines ?? [];
  if ((earlier.find((line) => line.item === id)?.amount ?? 0) === amount) return;
  const lines = earlier.filter((line) => line.item !== id);
  if (amount !== 0) lines.push({ item: id, amount, setBy: mine.account.userId });
  if (lines.filter((line) => line.item !== null).length > MAX_KINDS) refuse("tradeTooLong", { max: MAX_KINDS });

  close(mine, theirs, trade);
  if (trade && trade.state !== "draft") tell(theirs, phrase("trade.reopened", { name: playerOf(mine) }));
  if (lines.length > 0) draft(mine, theirs, lines);
}

function carryOut(game: Game, give: Goods, get: Goods): void {
  if (isAnything(give)) requireEstablished(game);
  deal(game, { give, get });
}

/** Tries one side on a copy. */
function obstacleFor(game: Game, give: Goods, get: Goods): Refusal | undefined {
  return attempt([game], (copy) => carryOut(requireGame(copy), give, get)).refusal;
}

/**
 * Why the terms could not be carried out now, in words for the first player. The partner's side is tried only for
 * terms that they sent, or a draft could be used to count what is in their bag.
 */
export function obstacleTo(mine: Game, theirs: Game, trade: Trade): Refusal | undefined {
  const { give, get } = sidesOf(trade);
  const own = obstacleFor(mine, give, get);
  if (own || trade.state !== "received") return own;
  return obstacleFor(theirs, get, give) && new Refusal(phrase("refusal.partnerCannot", { name: theirs.save.name }));
}

function settle(game: Game, name: Param, give: Goods, get: Goods): Phrase {
  carryOut(game, give, get);
  const list = (goods: Goods): Phrase[] => (isAnything(goods) ? describeGoods(game, goods) : [phrase("trade.nothing")]);
  return phrase("trade.done", { name, gave: list(give), got: list(get) });
}

/** `called` is the first confirmation, `waiting` a repeat of it, and `changed` one of terms that no longer stand. */
export type Confirmation = "changed" | "called" | "waiting" | "done";

export function confirmTrade(mine: Game, theirs: Game, version: number | undefined): Confirmation {
  requirePartners(mine, theirs);
  const trade = requireTrade(mine, theirs);
  if (trade.version !== version) return "changed";
  if (trade.state === "sent") return "waiting";
  const obstacle = obstacleTo(mine, theirs, trade);
  if (obstacle) throw obstacle;
  if (trade.state === "draft") {
    send(mine, theirs);
    return "called";
  }
  close(mine, theirs, trade);
  const { give, get } = sidesOf(trade);
  mine.events.push(settle(mine, theirs.save.name, give, get));
  tell(theirs, settle(theirs, playerOf(mine), get, give));
  return "done";
}

export function dropTrade(mine: Game, theirs: Game, version: number | undefined): "changed" | "dropped" {
  const trade = requireTrade(mine, theirs);
  if (trade.version !== version) return "changed";
  close(mine, theirs, trade);
  if (trade.state !== "draft") {
    tell(theirs, phrase(trade.state === "sent" ? "trade.withdrawn" : "trade.declined", { name: playerOf(mine) }));
  }
  record(mine, "tradeDropped", { name: theirs.save.name });
  return "dropped";
}
