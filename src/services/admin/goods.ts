// What an admin gives to a player or takes away. A gift is no shop sale, and makes the campaign a helped one.

import { type Entry, Lookup } from "../../content/lookup.ts";
import type { Phrase } from "../../content/phrase.ts";
import { activeCampaign } from "../kernel/challenge.ts";
import type { Game, Session } from "../kernel/game.ts";
import { countOf, describeGoods, exchange, type Goods, heldItems, MAX_GOLD, MAX_STACK } from "../kernel/inventory.ts";
import { notify } from "../kernel/notices.ts";
import { refuse } from "../kernel/refusal.ts";
import { deal } from "../together/help.ts";

export const GOLD: Entry = { id: "ouro", name: { pt: "Ouro", en: "Gold" }, emoji: "🪙" };

export function requireTheirGame(session: Session): Game {
  return activeCampaign(session) ?? refuse("playerHasNoSave");
}

/** Gold, the items of the player's world, and whatever they still hold from earlier versions of it. */
export function goodsOf(game: Game): Lookup<Entry> {
  return new Lookup([GOLD, ...game.world.items.all], heldItems(game));
}

export function amountHeld(game: Game, { id }: Entry): number {
  return id === GOLD.id ? game.save.gold : countOf(game, id);
}

function asGoods({ id }: Entry, count: number): Required<Goods> {
  return id === GOLD.id ? { gold: count, items: {} } : { gold: 0, items: { [id]: count } };
}

export function describeAmount(game: Game, good: Entry, count: number): Phrase[] {
  return describeGoods(game, asGoods(good, count));
}

export function giveGoods(game: Game, good: Entry, count: number): void {
  if (!goodsOf(game).get(good.id)) refuse("notInTheirWorld", { item: good, world: game.world });
  const have = amountHeld(game, good);
  const max = good.id === GOLD.id ? MAX_GOLD : MAX_STACK;
  if (have + count > max) refuse("tooMuchToGive", { item: good, have, max, room: max - have });
  deal(game, { get: asGoods(good, count) });
  notify(game.save, { kind: "given", ...asGoods(good, count), userIds: [] });
}

export function takeGoods(game: Game, good: Entry, count: number): void {
  const have = amountHeld(game, good);
  if (have < count) refuse("tooMuchToTake", { item: good, have, count });
  exchange(game, { give: asGoods(good, count) });
  notify(game.save, { kind: "taken", ...asGoods(good, count), userIds: [] });
}
