import { phrase } from "../../content/phrase.ts";
import type { Site, Villager } from "../../content/world.ts";
import { meets } from "../kernel/conditions.ts";
import { befriend, grantFavours } from "../kernel/friendship.ts";
import { type Game, record } from "../kernel/game.ts";
import { derivedDice, pick, shuffled } from "../kernel/random.ts";
import { refuse } from "../kernel/refusal.ts";
import { countToday, doneToday } from "../kernel/today.ts";
import { requireAt, requireNoFight } from "../kernel/travel.ts";
import { takeTurn } from "../kernel/turn.ts";
import { siteOf } from "../kernel/whereabouts.ts";

const POINTS_FOR_THE_DAYS_FIRST_CHAT = 20;

export function villagersAt({ world }: Game, site: Site): Villager[] {
  return world.villagers.all.filter((villager) => villager.at === site.id);
}

export function villagersHere(game: Game): Villager[] {
  return villagersAt(game, siteOf(game));
}

export function hasChattedToday(game: Game, villager: Villager): boolean {
  return doneToday(game, "chats", villager.id) > 0;
}

function sayLine(game: Game, villager: Villager): void {
  const { save } = game;
  const chats = doneToday(game, "chats", villager.id);
  // In an order of the day's own, so that nothing is said twice until all has been said.
  const fitting = villager.lines.filter((line) => meets(game, line.when));
  const line = shuffled(derivedDice(save.seed, villager.id, save.day), fitting)[chats % fitting.length];
  if (line) record(game, "said", { villager, line: line.text });
  else record(game, "nodded", { villager });
}

function countChat(game: Game, villager: Villager): void {
  if (!hasChattedToday(game, villager)) befriend(game, villager, POINTS_FOR_THE_DAYS_FIRST_CHAT);
  countToday(game, "chats", villager.id);
  grantFavours(game, villager);
}

export function talk(game: Game, villager: Villager): void {
  requireAt(game, game.world.sites.require(villager.at));
  takeTurn(game);
  sayLine(game, villager);
  countChat(game, villager);
}

export function villagersToGreet(game: Game): Villager[] {
  return game.world.villagers.all.filter((villager) => !hasChattedToday(game, villager));
}

/** The day's first chat with everybody who has not had it. One of them has something to say. */
export function greetVillage(game: Game): void {
  const villagers = villagersToGreet(game);
  const speaker = pick(derivedDice(game.save.seed, "greeting", game.save.day), villagers) ?? refuse("stale");
  requireNoFight(game);
  takeTurn(game);
  game.events.push(phrase("greeting.done", { count: villagers.length }));
  sayLine(game, speaker);
  for (const villager of villagers) countChat(game, villager);
}
