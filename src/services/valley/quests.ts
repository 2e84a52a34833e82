// The story line. Only the morning on which a quest opened is stored: its deadlines and returns follow from that.

import { z } from "zod";
import type { Condition } from "../../content/schema/fields.ts";
import type { Bundle, Item, Monster, Quest, Villager } from "../../content/world.ts";
import { achieve } from "../feats/feats.ts";
import { meets } from "../kernel/conditions.ts";
import { deedsDone } from "../kernel/deeds.ts";
import { befriend } from "../kernel/friendship.ts";
import { type Game, record } from "../kernel/game.ts";
import { countOf, exchange } from "../kernel/inventory.ts";
import { finish, hasFinishedQuest } from "../kernel/journal.ts";
import { countIn, definePart } from "../kernel/parts.ts";
import { refuse } from "../kernel/refusal.ts";
import { takeTurn } from "../kernel/turn.ts";
import { requireWith } from "./routines.ts";

/** After a missed deadline, a quest is closed for this many days. */
const DAYS_AWAY = 4;
const FRIENDSHIP_POINTS = 60;

const startSchema = z.object({ quest: z.string(), day: z.int(), defeated: z.record(z.string(), z.int()) });
const starts = definePart("quests", z.array(startSchema), []);

export type QuestStatus =
  | { readonly state: "locked" | "finished" }
  /** `daysLeft` counts today. */
  | { readonly state: "open"; readonly daysLeft?: number }
  | { readonly state: "away"; readonly backIn: number };

/** One thing that a quest or a bundle asks for. It is met once `have` reaches `need`. */
export type Need = { readonly have: number; readonly need: number } & (
  | { readonly kind: "bring"; readonly entry: Item }
  | { readonly kind: "defeat"; readonly entry: Monster }
  | { readonly kind: "bundle"; readonly entry: Bundle }
  | { readonly kind: "reach"; readonly condition: Condition }
);

export type ItemNeed = Extract<Need, { kind: "bring" }>;

export function isMet({ have, need }: Need): boolean {
  return have >= need;
}

function startOf({ save }: Game, { id }: Quest): z.output<typeof startSchema> | undefined {
  return starts.read(save).find((start) => start.quest === id);
}

export function hasQuestInHand({ save }: Game): boolean {
  return starts.read(save).length > 0;
}

/** Those that are open, or will be again once their giver is back. */
export function questsInHand({ save, world }: Game): Quest[] {
  return starts.read(save).flatMap(({ quest }) => world.quests.get(quest) ?? []);
}

export function giverOf({ world }: Game, quest: Quest): Villager {
  return world.villagers.require(quest.giver);
}

export function questStatus(game: Game, quest: Quest): QuestStatus {
  if (hasFinishedQuest(game, quest.id)) return { state: "finished" };
  const start = startOf(game, quest);
  if (!start) return { state: "locked" };
  if (quest.days === undefined) return { state: "open" };
  const cycle = quest.days + DAYS_AWAY;
  const elapsed = (game.save.day - start.day) % cycle;
  return elapsed < quest.days
    ? { state: "open", daysLeft: quest.days - elapsed }
    : { state: "away", backIn: cycle - elapsed };
}

export function questsThatAre(game: Game, state: QuestStatus["state"]): Quest[] {
  return game.world.quests.all.filter((quest) => questStatus(game, quest).state === state);
}

export function openQuests(game: Game): Quest[] {
  return questsThatAre(game, "open");
}

/** Those that wait for something other than an earlier quest. */
export function upcomingQuests(game: Game): Quest[] {
  return questsThatAre(game, "locked").filter(({ when }) => !when.quest || hasFinishedQuest(game, when.quest));
}

export function isStoryOver(game: Game): boolean {
  const { all } = game.world.quests;
  return all.length > 0 && all.every(({ id }) => hasFinishedQuest(game, id));
}

export function itemNeed(game: Game, itemId: string, need: number): ItemNeed {
  return { kind: "bring", entry: game.world.items.require(itemId), have: countOf(game, itemId), need };
}

export function questNeeds(game: Game, quest: Quest): Need[] {
  const { world } = game;
  const before = startOf(game, quest)?.defeated ?? {};
  const clauses = Object.entries(quest.reach).map(([field, value]): Condition => ({ [field]: value }));
  return [
    ...Object.entries(quest.bring).map(([id, need]) => itemNeed(game, id, need)),
    ...Object.entries(quest.defeat).map(([id, need]): Need => {
      const have = deedsDone(game, `defeated:${id}`) - countIn(before, id);
      return { kind: "defeat", entry: world.monsters.require(id), have, need };
    }),
    ...clauses.map((condition): Need => ({ kind: "reach", condition, have: Number(meets(game, condition)), need: 1 })),
    ...quest.bundles.map((id): Need => {
      return { kind: "bundle", entry: world.bundles.require(id), have: Number(hasFinishedQuest(game, id)), need: 1 };
    }),
  ];
}

export function canHandIn(game: Game, quest: Quest): boolean {
  return questStatus(game, quest).state === "open" && questNeeds(game, quest).every(isMet);
}

export function handIn(game: Game, quest: Quest): void {
  const status = questStatus(game, quest);
  const villager = giverOf(game, quest);
  if (status.state === "finished") refuse("alreadyFinished", { quest });
  if (status.state === "locked") refuse("questLocked");
  if (status.state === "away") refuse("questAway", { villager, days: status.backIn });
  if (questNeeds(game, quest).some((need) => need.kind !== "bring" && !isMet(need))) refuse("questUnmet", { quest });
  exchange(game, { give: { items: quest.bring } });
  requireWith(game, villager);
  takeTurn(game);

  record(game, "questFinished", { quest, ending: quest.ending });
  const others = starts.read(game.save).filter((start) => start.quest !== quest.id);
  starts.write(game.save, others);
  finish(game, quest);
  befriend(game, villager, FRIENDSHIP_POINTS);
  if (!isStoryOver(game)) return;
  record(game, "storyOver", { name: game.save.name, days: game.save.day });
  achieve(game, { kind: "story", id: game.world.id });
}

function open(game: Game, quest: Quest): void {
  const defeated = Object.fromEntries(Object.keys(quest.defeat).map((id) => [id, deedsDone(game, `defeated:${id}`)]));
  starts.write(game.save, [...starts.read(game.save), { quest: quest.id, day: game.save.day, defeated }]);
  record(game, "questOpened", { quest, villager: giverOf(game, quest) });
}

/** Each morning: opens what is due, and tells of last days, lapses and returns. */
export function advanceStory(game: Game): void {
  for (const quest of game.world.quests.all) {
    // Most of a story waits for an earlier quest, and every sleep comes through here.
    if (quest.when.quest && !hasFinishedQuest(game, quest.when.quest)) continue;
    const status = questStatus(game, quest);
    if (status.state === "locked" && meets(game, quest.when)) open(game, quest);
    if (status.state === "away" && status.backIn === DAYS_AWAY) record(game, "questLapsed", { quest, days: DAYS_AWAY });
    if (status.state !== "open" || quest.days === undefined) continue;
    if (status.daysLeft === quest.days) record(game, "questBack", { quest });
    else if (status.daysLeft === 1) record(game, "questLastDay", { quest });
  }
}

/** What is still to come in the story is kept secret. */
export function requireRevealed(game: Game, quest: Quest): void {
  if (questStatus(game, quest).state === "locked") refuse("questLocked");
}

export function requireFinished(game: Game, quest: Quest): void {
  if (!hasFinishedQuest(game, quest.id)) refuse("questLocked");
}
