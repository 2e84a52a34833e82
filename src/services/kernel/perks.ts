import { z } from "zod";
import { CLOTHING_SLOTS, type Perk } from "../../content/vocabulary.ts";
import { heldItem, type Item, type Upgrade, type World } from "../../content/world.ts";
import { dishOfTheDay } from "./dish-effect.ts";
import type { Game } from "./game.ts";
import { landmarkPerk } from "./landmarks.ts";
import { definePart } from "./parts.ts";

/** The lasting things that give perks. Worn clothing is here rather than in the inventory, so it cannot be sold. */
export const assets = definePart(
  "assets",
  z.object({
    upgrades: z.array(z.string()),
    professions: z.array(z.string()),
    worn: z.partialRecord(z.enum(CLOTHING_SLOTS), z.string()),
  }),
  { upgrades: [], professions: [], worn: {} },
  "assume",
);

export function ownsUpgrade({ save }: Game, upgradeId: string): boolean {
  return assets.read(save).upgrades.includes(upgradeId);
}

/** In the order that they were bought. */
export function ownedUpgrades({ save, world }: Game): Upgrade[] {
  return assets.read(save).upgrades.flatMap((id) => world.upgrades.get(id) ?? []);
}

// Pricing a large inventory asks for perks hundreds of times, and assets seldom change.
const totalsCache = new WeakMap<object, { world: World; totals: ReadonlyMap<string, number> }>();

function lastingPerk(game: Game, name: Perk): number {
  const { world } = game;
  const held = assets.read(game.save);
  let cached = totalsCache.get(held);
  if (cached?.world !== world) {
    const sources = [
      ...ownedUpgrades(game),
      ...held.professions.map((id) => world.professions.get(id)),
      ...Object.values(held.worn).map((id) => world.items.get(id)),
    ];
    const totals = new Map<string, number>();
    for (const [id, amount] of sources.flatMap((source) => Object.entries(source?.perks ?? {}))) {
      totals.set(id, (totals.get(id) ?? 0) + amount);
    }
    cached = { world, totals };
    totalsCache.set(held, cached);
  }
  return cached.totals.get(name) ?? 0;
}

export function perk(game: Game, name: Perk): number {
  const effect = dishOfTheDay(game)?.effect;
  return lastingPerk(game, name) + landmarkPerk(game, name) + (effect?.perk === name ? effect.amount : 0);
}

/** A tool under the name of its latest upgrade. */
export function toolAsUpgraded({ save, world }: Game, toolId: string): Item | Upgrade {
  const latest = assets.read(save).upgrades.findLast((id) => world.upgrades.get(id)?.tool === toolId);
  return latest ? world.upgrades.require(latest) : heldItem(world, toolId);
}
