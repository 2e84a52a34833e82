// Every way in which a player comes by something. A section that gives items adds a generator to SOURCES.
import type { Condition } from "../../schema/fields.ts";
import type { WorldData } from "../../schema/world.ts";
import { TOOLS } from "../../vocabulary.ts";
import { seedIdOf } from "../../world.ts";

/** Something that a player has or has reached, written as the path of its entry. */
export type Goal =
  `${"items" | "monsters" | "upgrades" | "recipes" | "animals" | "quests" | "bundles"}.${string}` | `room.${string}`;

/** Whoever has all that it needs can get all that it gives. */
export interface Source {
  readonly needs: readonly Goal[];
  readonly gives: readonly Goal[];
}

function items(...ids: (string | undefined)[]): Goal[] {
  return ids.filter((id) => id !== undefined).map((id): Goal => `items.${id}`);
}

function bagged(bag: object): Goal[] {
  return Object.keys(bag).map((id): Goal => `items.${id}`);
}

/** Seasons, levels and friendship come with time; only an upgrade or a quest can be out of reach for good. */
function unlocked({ upgrade, quest }: Condition): Goal[] {
  return [...(upgrade ? [`upgrades.${upgrade}` as const] : []), ...(quest ? [`quests.${quest}` as const] : [])];
}

function roomFrom(perks: object = {}): Goal[] {
  return Object.keys(perks).map((perk): Goal => `room.${perk}`);
}

function* land({ regions, places, monsters }: WorldData): Generator<Source> {
  for (const site of [...Object.values(regions), ...Object.values(places)]) {
    const indoorTool = "kind" in site ? (site.kind === "beach" ? TOOLS.rod : TOOLS.pickaxe) : undefined;
    for (const [id, { tool, rare, when }] of Object.entries(site.finds)) {
      yield { needs: [...items(indoorTool ?? tool), ...unlocked(when)], gives: [...items(id), ...bagged(rare)] };
    }
  }
  for (const place of Object.values(places)) {
    for (const [id, { when }] of Object.entries(place.stock)) yield { needs: unlocked(when), gives: items(id) };
    for (const [id, { when }] of Object.entries(place.monsters))
      yield { needs: unlocked(when), gives: [`monsters.${id}`] };
  }
  for (const [id, { drops, rare }] of Object.entries(monsters)) {
    yield { needs: [`monsters.${id}`, ...items(TOOLS.sword)], gives: [...bagged(drops), ...bagged(rare)] };
  }
}

function* farm({ kit, crops, animals }: WorldData): Generator<Source> {
  yield { needs: [], gives: bagged(kit.items) };
  for (const id of Object.keys(crops)) {
    yield { needs: [], gives: items(seedIdOf(id)) };
    yield { needs: items(TOOLS.hoe), gives: items(id) };
  }
  for (const [id, { home, eats, produce, when }] of Object.entries(animals)) {
    yield { needs: [`room.${home}`, ...items(eats), ...unlocked(when)], gives: [`animals.${id}`, ...items(produce)] };
  }
}

function* workshop({ recipes, upgrades, professions }: WorldData): Generator<Source> {
  for (const [id, { ingredients, machine, when }] of Object.entries(recipes)) {
    yield {
      needs: [...bagged(ingredients), ...items(machine), ...unlocked(when)],
      gives: [`recipes.${id}`, ...items(id)],
    };
  }
  for (const [id, { items: cost, perks, when }] of Object.entries(upgrades)) {
    yield { needs: [...bagged(cost), ...unlocked(when)], gives: [`upgrades.${id}`, ...roomFrom(perks)] };
  }
  for (const { perks } of Object.values(professions)) yield { needs: [], gives: roomFrom(perks) };
}

function* village({ villagers, quests, bundles, festivals, nights }: WorldData): Generator<Source> {
  for (const [id, quest] of Object.entries(quests)) {
    const foes = Object.keys(quest.defeat).map((monster): Goal => `monsters.${monster}`);
    const filled = quest.bundles.map((bundle): Goal => `bundles.${bundle}`);
    yield {
      needs: [...bagged(quest.bring), ...foes, ...filled, ...unlocked(quest.when), ...unlocked(quest.reach)],
      gives: [`quests.${id}`, ...bagged(quest.reward.items)],
    };
  }
  for (const [id, bundle] of Object.entries(bundles)) {
    // A condition's `quest` may name a bundle.
    yield {
      needs: [...bagged(bundle.items), ...unlocked(bundle.when)],
      gives: [`bundles.${id}`, `quests.${id}`, ...bagged(bundle.reward.items)],
    };
  }
  for (const night of Object.values(nights)) yield { needs: unlocked(night.when), gives: bagged(night.items) };
  const favours = Object.values(villagers).flatMap((villager) => villager.favours);
  const prizes = Object.values(festivals).flatMap((festival) => festival.prizes);
  for (const present of [...favours, ...prizes]) yield { needs: [], gives: bagged(present.items) };
}

const SOURCES = [land, farm, workshop, village];

export function sourcesOf(data: WorldData): Source[] {
  return SOURCES.flatMap((sources) => [...sources(data)]);
}
