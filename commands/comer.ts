import { phrase } from "../src/content/phrase.ts";
import { eat, effectOf, foodInHand } from "../src/services/bag/eating.ts";
import { eatMeal, isTooDear, type Meal, planMeal } from "../src/services/bag/meals.ts";
import { MAX_ENERGY } from "../src/services/kernel/energy.ts";
import { fightOf } from "../src/services/kernel/fight.ts";
import type { Game } from "../src/services/kernel/game.ts";
import { countOf, stack } from "../src/services/kernel/inventory.ts";
import { action } from "../src/ui/action.ts";
import { fightScreen } from "../src/ui/cave/combat.ts";
import { defineAction, defineCommand } from "../src/ui/command.ts";
import { againButton, BUY_FOOD, backTo, button, EAT } from "../src/ui/common/buttons.ts";
import { pickerScreen } from "../src/ui/common/picker.ts";
import { resultScreen } from "../src/ui/common/result.ts";
import { statusLines } from "../src/ui/common/status.ts";
import { hiddenNumber, inWorld, quantity, type Suggestion } from "../src/ui/options.ts";
import type { Button, Optional, Screen } from "../src/ui/screen.ts";

function foods(game: Game): Suggestion[] {
  return foodInHand(game)
    .map((entry) => ({ entry, effect: effectOf(game, entry) ?? 0 }))
    .sort((a, b) => b.effect - a.effect)
    .map(({ entry, effect }) => ({
      entry,
      note: phrase(effect < 0 ? "eating.badNote" : "eating.note", {
        energy: Math.abs(effect),
        count: countOf(game, entry.id),
      }),
    }));
}

function untilFullButton(game: Game): Optional<Button> {
  const isWorthIt = planMeal(game).courses.length > 0;
  return isWorthIt && button("🍽️", phrase("eating.untilFull"), action("comer-ate-encher"), "success");
}

function afterMeal(game: Game, nextSteps: Optional<Button>[]): Screen {
  const fight = fightOf(game);
  return fight ? fightScreen(game, fight, { opening: false }) : resultScreen(game, nextSteps);
}

export default defineCommand({
  name: "comer",
  options: { item: inWorld((world) => world.items, foods), quantidade: quantity, pagina: hiddenNumber },
  play(game, { item, quantidade, pagina }) {
    if (item) {
      eat(game, item, quantidade ?? 1);
      const wantsMore = countOf(game, item.id) > 0 && game.save.energy < MAX_ENERGY;
      return afterMeal(game, [wantsMore && againButton(action("comer", { item })), untilFullButton(game)]);
    }
    const leave = fightOf(game) ? button("⚔️", phrase("button.resumeFight"), action("combater")) : BUY_FOOD;
    return pickerScreen(game, {
      title: phrase("eating.title"),
      prompt: phrase("eating.prompt"),
      empty: phrase("eating.empty"),
      suggestions: foods(game),
      reopen: action("comer"),
      option: "item",
      page: pagina,
      buttons: [untilFullButton(game), leave],
    });
  },
});

function dearMealScreen(game: Game, { courses, energy, gold }: Meal): Screen {
  const food = courses.map(({ item, count }) => stack(game, item.id, count));
  const confirm = action("comer-ate-encher", { ouro: gold });
  return {
    tone: "warning",
    lines: [phrase("meal.dear", { food, energy, gold }), "", ...statusLines(game)],
    rows: [[button("🍽️", phrase("meal.anyway", { gold }), confirm, "danger"), BUY_FOOD, backTo(EAT.action)]],
  };
}

export const untilFull = defineAction({
  name: "comer-ate-encher",
  options: { ouro: hiddenNumber },
  play(game, { ouro }) {
    const meal = planMeal(game);
    if (isTooDear(meal, ouro)) return dearMealScreen(game, meal);
    eatMeal(game, meal);
    return afterMeal(game, []);
  },
});
