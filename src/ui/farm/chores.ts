// One-tap chores, offered only while there is something for them to do.

import { phrase } from "../../content/phrase.ts";
import { fertilisersInHand, plotsToWater, unfertilisedPlots, wateringEnergy } from "../../services/farm/care.ts";
import { choresCost, hasChores } from "../../services/farm/chores.ts";
import { planReplanting } from "../../services/farm/replanting.ts";
import { isTired } from "../../services/kernel/energy.ts";
import type { Game } from "../../services/kernel/game.ts";
import { isHarvestNightsAway } from "../../services/night/long-sleep.ts";
import { action, walking } from "../action.ts";
import { button, FISH, GATHER, MINE } from "../common/buttons.ts";
import type { Button, Optional } from "../screen.ts";

export function replantButton(game: Game): Optional<Button> {
  const plan = planReplanting(game);
  const label = plan && phrase("button.replant", { gold: plan.gold });
  return label && button("♻️", label, walking("replantar", { ouro: plan.gold }), "success");
}

export function waterButton(game: Game): Optional<Button> {
  const { length } = plotsToWater(game);
  return length > 0 && button("💧", phrase("button.water", { energy: wateringEnergy(length) }), walking("regar"));
}

export function fertiliseButton(game: Game): Optional<Button> {
  const isUseful = fertilisersInHand(game).length > 0 && unfertilisedPlots(game).length > 0;
  return isUseful && button("🪱", phrase("button.fertilise"), walking("adubar"));
}

export function choresButton(game: Game): Optional<Button> {
  if (!hasChores(game)) return undefined;
  const gold = choresCost(game);
  return button("🧑‍🌾", phrase("chores.button", { gold }), walking("tarefas", { ouro: gold }), "success");
}

export function untilHarvestButton(game: Game): Optional<Button> {
  const does = action("dormir-ate-colher", { dia: game.save.day });
  return isHarvestNightsAway(game) && button("💤", phrase("longSleep.button"), does);
}

/** The ways to spend a day's energy. Each walks to where it is done. */
export function usualWork(game: Game): Button[] {
  return isTired(game.save) ? [] : [GATHER, FISH, MINE];
}
