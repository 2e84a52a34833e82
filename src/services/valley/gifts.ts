import { type Item, isFromAfar, type Villager } from "../../content/world.ts";
import { dateOf } from "../kernel/calendar.ts";
import { countDeed } from "../kernel/deeds.ts";
import { allHearts, befriend, grantFavours, heartsWith, pointsWith } from "../kernel/friendship.ts";
import { type Game, record } from "../kernel/game.ts";
import { defineIdSet } from "../kernel/id-set.ts";
import { exchange } from "../kernel/inventory.ts";
import { refuse } from "../kernel/refusal.ts";
import { countToday, doneToday } from "../kernel/today.ts";
import { takeTurn } from "../kernel/turn.ts";
import { isReadyFor } from "../together/company.ts";
import { requireWith } from "./routines.ts";

export type Taste = "loved" | "liked" | "neutral" | "disliked";

const POINTS: Readonly<Record<Taste, number>> = { loved: 80, liked: 45, neutral: 10, disliked: -30 };
const BIRTHDAY_FACTOR = 4;
const HEARTS_PER_CONFIDENCE = 2;

/** As `villager:item`, the gifts that showed a taste. The taste itself stays in the pack, which may change it. */
const tried = defineIdSet("tastes");

/** Everybody likes something from afar. */
function tasteFor({ world }: Game, { loves, likes, dislikes }: Villager, itemId: string): Taste {
  if (loves.includes(itemId)) return "loved";
  if (likes.includes(itemId) || isFromAfar(world, itemId)) return "liked";
  return dislikes.includes(itemId) ? "disliked" : "neutral";
}

/** What the player has found out: by trying, or from a friend, who owns up to one love for every two hearts. */
export function knownTaste(game: Game, villager: Villager, itemId: string): Taste | undefined {
  const confided = villager.loves.slice(0, Math.floor(heartsWith(game, villager.id) / HEARTS_PER_CONFIDENCE));
  const isKnown = confided.includes(itemId) || tried.has(game.save, `${villager.id}:${itemId}`);
  return isKnown || isFromAfar(game.world, itemId) ? tasteFor(game, villager, itemId) : undefined;
}

export function isBirthdayOf({ save }: Game, { birthday }: Villager): boolean {
  const { season, day } = dateOf(save.day);
  return birthday?.day === day && birthday.season === season;
}

export function hadGiftToday(game: Game, villager: Villager): boolean {
  return doneToday(game, "gifts", villager.id) > 0;
}

export function isGiftable({ kind }: Item): boolean {
  return kind !== "tool" && kind !== "trophy" && kind !== "decoration";
}

export function giveGift(game: Game, villager: Villager, item: Item): Taste {
  if (!isGiftable(item)) refuse("notAGift", { item });
  if (hadGiftToday(game, villager)) refuse("oneGiftADay", { villager });
  exchange(game, { give: { items: { [item.id]: 1 } } });
  requireWith(game, villager);
  takeTurn(game);

  const taste = tasteFor(game, villager, item.id);
  const festive = isBirthdayOf(game, villager) && taste !== "disliked";
  const line = (festive ? villager.thanks.birthday : undefined) ?? villager.thanks[taste];
  record(game, "gifted", { villager, item, taste });
  if (line) record(game, "said", { villager, line });
  if (taste !== "neutral" && !knownTaste(game, villager, item.id)) tried.add(game.save, `${villager.id}:${item.id}`);
  befriend(game, villager, POINTS[taste] * (festive ? BIRTHDAY_FACTOR : 1));
  countToday(game, "gifts", villager.id);
  countDeed(game, "gifts");
  grantFavours(game, villager);
  return taste;
}

/** Only of those whom the player has met. */
export function announceBirthdays(game: Game): void {
  for (const villager of game.world.villagers.all) {
    if (pointsWith(game, villager.id) > 0 && isBirthdayOf(game, villager)) record(game, "birthday", { villager });
  }
}

export function knowsOfGifts(game: Game): boolean {
  return isReadyFor(game, "gifts") && allHearts(game).length > 0;
}

export function isGiftSuggested(game: Game, villager: Villager): boolean {
  return isReadyFor(game, "gifts") && !hadGiftToday(game, villager);
}
