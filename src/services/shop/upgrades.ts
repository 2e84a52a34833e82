import type { Building } from "../../content/vocabulary.ts";
import type { Upgrade } from "../../content/world.ts";
import { meets, requireMet } from "../kernel/conditions.ts";
import { type Game, record } from "../kernel/game.ts";
import { exchange, timesHeld } from "../kernel/inventory.ts";
import { assets, ownedUpgrades, ownsUpgrade } from "../kernel/perks.ts";
import { refuse } from "../kernel/refusal.ts";
import { requirePlace } from "../kernel/travel.ts";
import { takeTurn } from "../kernel/turn.ts";

function isOnOffer(game: Game, { id, when }: Upgrade): boolean {
  return !ownsUpgrade(game, id) && meets(game, when);
}

export function upgradesOnOffer(game: Game): Upgrade[] {
  return game.world.upgrades.all.filter((upgrade) => isOnOffer(game, upgrade));
}

export function isAnyUpgradeOnOffer(game: Game): boolean {
  return game.world.upgrades.all.some((upgrade) => isOnOffer(game, upgrade));
}

export function canAfford(game: Game, upgrade: Upgrade): boolean {
  return game.save.gold >= upgrade.gold && timesHeld(game, upgrade.items) >= 1;
}

export function buyUpgrade(game: Game, upgrade: Upgrade): void {
  if (ownsUpgrade(game, upgrade.id)) refuse("alreadyOwned", { upgrade });
  if (!game.world.upgrades.offers(upgrade.id)) refuse("notForSale", { item: upgrade });
  requireMet(game, upgrade, upgrade.when);
  requirePlace(game, "shop");
  exchange(game, { give: upgrade });
  assets.edit(game.save, ({ upgrades }) => upgrades.push(upgrade.id));
  takeTurn(game);
  record(game, "upgraded", { upgrade, description: upgrade.description });
}

/** How many times a building has been put up or enlarged. */
export function sizeOf(game: Game, building: Building): number {
  return ownedUpgrades(game).filter((upgrade) => upgrade.building === building).length;
}
