// One tap for what a quest, a request or an upgrade still lacks.

import { phrase } from "../../content/phrase.ts";
import type { Item, Monster } from "../../content/world.ts";
import { readyRecipe } from "../../services/bag/crafting.ts";
import { monstersLeft } from "../../services/cave/combat.ts";
import { wayToFind } from "../../services/finds/finds.ts";
import { hourToFind } from "../../services/finds/hours.ts";
import { isTired } from "../../services/kernel/energy.ts";
import type { Game } from "../../services/kernel/game.ts";
import { stack } from "../../services/kernel/inventory.ts";
import { placesOfKind } from "../../services/kernel/whereabouts.ts";
import { energyFor, strokesLeft } from "../../services/kernel/work.ts";
import { type ItemNeed, isMet, type Need } from "../../services/valley/quests.ts";
import { type Action, walking } from "../action.ts";
import { button } from "../common/buttons.ts";
import { waitButton } from "../common/wait-button.ts";
import { WAYS } from "../finds/finds.ts";
import type { Button, Optional } from "../screen.ts";

/** The action that works until the bag holds `total` of the item, and then shows the screen that asked for it. */
type Fetch = (item: Item, total: number) => Action;

function findButton(game: Game, { entry: item, have, need }: ItemNeed, fetch: Fetch): Optional<Button> {
  const skill = wayToFind(game, item);
  if (!skill && readyRecipe(game, item)) return button("🔨", stack(game, item.id, need - have), fetch(item, need));
  if (!skill) return waitButton(hourToFind(game, item), item);
  const count = Math.min(need - have, strokesLeft(game, skill));
  const label = phrase("quests.fetch", { goods: stack(game, item.id, count), energy: count * energyFor(game, skill) });
  return button(WAYS[skill].emoji, label, fetch(item, have + count));
}

function fightButton(game: Game, monster: Monster): Optional<Button> {
  const isAbout = placesOfKind(game, "cave").some((cave) => monstersLeft(game, cave, monster) > 0);
  return isAbout && button("⚔️", phrase("quests.fight", { monster }), walking("combater", { monstro: monster }));
}

/** For each need that can be worked on right now. A tired player is offered none. */
export function errandButtons(game: Game, needs: readonly Need[], fetch: Fetch): Optional<Button>[] {
  if (isTired(game.save)) return [];
  return needs.map((need) => {
    if (isMet(need)) return undefined;
    if (need.kind === "bring") return findButton(game, need, fetch);
    return need.kind === "defeat" && fightButton(game, need.entry);
  });
}
