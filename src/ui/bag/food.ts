import { type Param, phrase } from "../../content/phrase.ts";
import type { Item } from "../../content/world.ts";
import { appetiteLeft, dailyAppetite, hungerOf } from "../../services/bag/appetite.ts";
import { effectOf, foodInHand } from "../../services/bag/eating.ts";
import { type Meal, planMeal } from "../../services/bag/meals.ts";
import { dishOfTheDay } from "../../services/kernel/dish-effect.ts";
import { fightOf } from "../../services/kernel/fight.ts";
import type { Game } from "../../services/kernel/game.ts";
import { countOf, stack } from "../../services/kernel/inventory.ts";
import { action } from "../action.ts";
import { ongoingFightScreen } from "../cave/combat.ts";
import { againButton, BUY_FOOD, button, EAT, homeRow } from "../common/buttons.ts";
import { describeEffect } from "../common/perks.ts";
import { pickerScreen } from "../common/picker.ts";
import { resultScreen } from "../common/result.ts";
import { dotted, statusFooter } from "../common/status.ts";
import { usualWork } from "../farm/chores.ts";
import type { Suggestion } from "../options.ts";
import type { Button, Optional, Screen } from "../screen.ts";

function noteOn(game: Game, food: Item, energy: number): Param {
  const facts = { energy: Math.abs(energy), count: countOf(game, food.id) };
  return dotted(phrase(energy < 0 ? "eating.badNote" : "eating.note", facts), ...describeEffect(food));
}

export function foodSuggestions(game: Game): Suggestion[] {
  return foodInHand(game)
    .map((entry) => ({ entry, energy: effectOf(game, entry) ?? 0 }))
    .sort((a, b) => b.energy - a.energy)
    .map(({ entry, energy }) => ({ entry, note: noteOn(game, entry, energy) }));
}

function untilFullButton(game: Game): Optional<Button> {
  const isWorthIt = planMeal(game).courses.length > 0;
  return isWorthIt && button("🍽️", phrase("eating.untilFull"), action("comer-ate-encher"), "success");
}

export function mealScreen(game: Game): Screen {
  return ongoingFightScreen(game) ?? resultScreen(game, usualWork(game));
}

export function dearMealScreen(game: Game, { courses, energy, gold }: Meal): Screen {
  const food = courses.map(({ item, count }) => stack(game, item.id, count));
  const confirm = action("comer-ate-encher", { ouro: gold });
  return {
    tone: "warning",
    lines: [phrase("meal.dear", { food, energy, gold }), ...statusFooter(game)],
    rows: [[BUY_FOOD, button("🍽️", phrase("meal.anyway", { gold }), confirm, "danger")], homeRow(game, EAT.action)],
  };
}

export function ateScreen(game: Game, item: Item): Screen {
  const wantsMore = countOf(game, item.id) > 0 && hungerOf(game) > 0;
  const again = againButton(action("comer", { item }), wantsMore);
  return ongoingFightScreen(game) ?? resultScreen(game, [untilFullButton(game), ...usualWork(game)], { again });
}

export function foodPicker(game: Game, wantedPage?: number): Screen {
  const leave = fightOf(game) ? button("⚔️", phrase("button.resumeFight"), action("combater")) : BUY_FOOD;
  return pickerScreen(game, {
    title: phrase("eating.title"),
    prompt: phrase("eating.prompt"),
    empty: phrase("eating.empty"),
    intro: [
      phrase("eating.appetite", { left: appetiteLeft(game), appetite: dailyAppetite(game) }),
      ...describeEffect(dishOfTheDay(game)).map((effect) => phrase("eating.effect", { effect })),
    ],
    suggestions: foodSuggestions(game),
    notesBelow: true,
    reopen: action("comer"),
    option: "item",
    page: wantedPage,
    buttons: [untilFullButton(game), leave],
  });
}
