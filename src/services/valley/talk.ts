import { joined, type Param, phrase } from "../../content/phrase.ts";
import type { Villager } from "../../content/world.ts";
import { befriend, favoursAhead, grantFavours, heartsWith } from "../kernel/friendship.ts";
import { type Game, record } from "../kernel/game.ts";
import { derivedDice, shuffled } from "../kernel/random.ts";
import { refuse } from "../kernel/refusal.ts";
import { countToday, doneToday } from "../kernel/today.ts";
import { requireNoFight } from "../kernel/travel.ts";
import { takeTurn } from "../kernel/turn.ts";
import { hasNews, type SpokenLine, takeLine } from "./lines.ts";
import { requireWith } from "./routines.ts";

const POINTS_FOR_THE_DAYS_FIRST_CHAT = 20;

export function hasChattedToday(game: Game, villager: Villager): boolean {
  return doneToday(game, "chats", villager.id) > 0;
}

function sayLine(game: Game, villager: Villager): SpokenLine | undefined {
  const line = takeLine(game, villager);
  if (line) record(game, "said", { villager, line: line.text });
  else record(game, "nodded", { villager });
  return line;
}

function countChat(game: Game, villager: Villager): void {
  if (!hasChattedToday(game, villager)) befriend(game, villager, POINTS_FOR_THE_DAYS_FIRST_CHAT);
  countToday(game, "chats", villager.id);
}

export function talk(game: Game, villager: Villager): SpokenLine | undefined {
  requireWith(game, villager);
  takeTurn(game);
  const line = sayLine(game, villager);
  countChat(game, villager);
  grantFavours(game, villager);
  return line;
}

export function villagersToGreet(game: Game): Villager[] {
  return game.world.villagers.all.filter((villager) => !hasChattedToday(game, villager));
}

/** Those who are greeted together gain their hearts together, and a line for each would not fit a phone. */
function countChats(game: Game, villagers: readonly Villager[]): void {
  const untold: Game = { ...game, events: [] };
  const closer: Param[] = [];
  for (const villager of villagers) {
    const before = heartsWith(game, villager.id);
    countChat(untold, villager);
    if (heartsWith(game, villager.id) > before) closer.push(villager.name);
  }
  if (closer.length < 2) game.events.push(...untold.events);
  else game.events.push(phrase("greeting.hearts", { villagers: joined(", ", closer) }));
}

function hasFavourDue(game: Game, villager: Villager): boolean {
  return favoursAhead(game, villager).some(({ hearts }) => hearts <= heartsWith(game, villager.id));
}

export interface Greeting {
  readonly speaker: Villager;
  readonly line: SpokenLine | undefined;
}

/** The day's first chat with everybody who has not had it. One of them speaks: somebody with news, if anybody has any. */
export function greetVillage(game: Game): Greeting {
  const villagers = villagersToGreet(game);
  const inTurn = shuffled(derivedDice(game.save.seed, "greeting", game.save.day), villagers);
  const speaker = inTurn.find((villager) => hasNews(game, villager)) ?? inTurn[0] ?? refuse("stale");
  requireNoFight(game);
  takeTurn(game);
  game.events.push(phrase("greeting.done", { count: villagers.length }));
  const line = sayLine(game, speaker);
  countChats(game, villagers);
  // Ten favours at once would not fit either. The others keep theirs for the next greeting or chat.
  const giver = inTurn.find((villager) => hasFavourDue(game, villager));
  if (giver) grantFavours(game, giver);
  return { speaker, line };
}
