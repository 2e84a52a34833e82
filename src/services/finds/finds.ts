// Gathering, fishing and mining: one rule, in three kinds of site.

import { phrase } from "../../content/phrase.ts";
import { TOOLS } from "../../content/vocabulary.ts";
import type { Find, Item, Site } from "../../content/world.ts";
import { meets, requireMet } from "../kernel/conditions.ts";
import { depthPercent, explore } from "../kernel/depth.ts";
import { type Game, record } from "../kernel/game.ts";
import { addTo, receive, requireRoom, requireTool, roomFor, stack, stacks } from "../kernel/inventory.ts";
import { entryIn } from "../kernel/parts.ts";
import { toolAsUpgraded } from "../kernel/perks.ts";
import { timesOutOf } from "../kernel/random.ts";
import { refuse } from "../kernel/refusal.ts";
import { isWithinReach, requireAt, requireNoFight } from "../kernel/travel.ts";
import { repeat } from "../kernel/turn.ts";
import { placesOfKind, regionOf } from "../kernel/whereabouts.ts";
import { extraPercent, rollRare, tiredness, work } from "../kernel/work.ts";
import { happenAfterWork } from "./after-work.ts";

export const FIND_SKILLS = ["coleta", "pesca", "mineracao"] as const;
export type FindSkill = (typeof FIND_SKILLS)[number];

/** Something to be found, and where. */
export interface FindSpot extends Find {
  readonly item: Item;
  readonly site: Site;
}

/** Where a skill is practised, the nearest first. */
export function sitesFor(game: Game, skill: FindSkill): Site[] {
  if (skill !== "coleta") return placesOfKind(game, skill === "pesca" ? "beach" : "cave");
  const here = regionOf(game);
  return [here, ...game.world.regions.all.filter((region) => region !== here)];
}

/** The nearest site for a skill. Looking around a region does not take the player out of doors. */
export function requireSiteFor(game: Game, skill: FindSkill): Site {
  const site = sitesFor(game, skill)[0] ?? refuse("noSuchPlace");
  if (!isWithinReach(game, site)) requireAt(game, site);
  return site;
}

function spot(skill: FindSkill, site: Site, item: Item, find: Find): FindSpot {
  const tool = { coleta: find.tool, pesca: TOOLS.rod, mineracao: TOOLS.pickaxe }[skill];
  return { item, site, tool, rare: find.rare, when: find.when };
}

export function spotsAt({ world }: Game, skill: FindSkill, site: Site): FindSpot[] {
  return Object.entries(site.finds).map(([id, find]) => spot(skill, site, world.items.require(id), find));
}

export function spotsOf(game: Game, skill: FindSkill, item: Item): FindSpot[] {
  return sitesFor(game, skill).flatMap((site) => {
    const find = entryIn(site.finds, item.id);
    return find ? [spot(skill, site, item, find)] : [];
  });
}

export function isOnOffer(game: Game, { when, site }: FindSpot): boolean {
  return meets(game, when, site);
}

export function spotsOnOffer(game: Game, skill: FindSkill, site: Site): FindSpot[] {
  return spotsAt(game, skill, site).filter((each) => isOnOffer(game, each));
}

/** The skill by which an item can be had right now. */
export function wayToFind(game: Game, item: Item): FindSkill | undefined {
  return FIND_SKILLS.find((skill) => spotsOf(game, skill, item).some((each) => isOnOffer(game, each)));
}

function requireSpot(game: Game, skill: FindSkill, item: Item): FindSpot {
  const spots = spotsOf(game, skill, item);
  const best =
    spots.find((candidate) => isOnOffer(game, candidate)) ?? spots[0] ?? refuse("notFoundThatWay", { item, skill });
  requireNoFight(game);
  requireMet(game, item, best.when, best.site);
  requireAt(game, best.site);
  return best;
}

export function collect(game: Game, skill: FindSkill, item: Item, wanted: number): void {
  const { site, tool, rare } = requireSpot(game, skill, item);
  requireTool(game, tool);
  requireRoom(game, item.id, 1);

  const { energy } = game.save;
  const rareFinds: Record<string, number> = {};
  const room = roomFor(game, item.id);
  let count = 0;
  const firstEvent = game.events.length;
  const { done, stopped } = repeat(
    wanted,
    () => {
      const extras = timesOutOf(game.save, extraPercent(game, skill) + depthPercent(game, site));
      work(game, skill);
      count = Math.min(room, count + 1 + extras);
      for (const id of rollRare(game, skill, rare)) addTo(rareFinds, id, receive(game, id, 1));
    },
    () => tiredness(game) ?? (count === room ? phrase("why.full") : undefined),
  );

  const result = phrase("event.found", {
    skill,
    found: stack(game, item.id, receive(game, item.id, count)),
    tool: tool ? toolAsUpgraded(game, tool) : phrase("bareHands"),
    energy: energy - game.save.energy,
    points: done,
  });
  // The result is told first, before any level that the work brought.
  game.events.splice(firstEvent, 0, result);
  if (Object.keys(rareFinds).length > 0) record(game, "rareFind", { found: stacks(game, rareFinds) });
  if (skill === "mineracao") explore(game, site, done);
  if (stopped) game.events.push(stopped);
  happenAfterWork(game, skill, { item, site, strokes: done, count });
}
