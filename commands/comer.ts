import { eat } from "../src/services/bag/eating.ts";
import { eatMeal, isTooDear, planMeal } from "../src/services/bag/meals.ts";
import { ateScreen, dearMealScreen, foodPicker, foodSuggestions, mealScreen } from "../src/ui/bag/food.ts";
import { defineAction, defineCommand } from "../src/ui/command.ts";
import { EAT } from "../src/ui/common/buttons.ts";
import { hiddenNumber, inWorld, quantity } from "../src/ui/options.ts";

export default defineCommand({
  name: "comer",
  shortcut: { ...EAT, order: 8 },
  options: { item: inWorld("items", foodSuggestions), quantidade: quantity, pagina: hiddenNumber },
  play(game, { item, quantidade, pagina }) {
    if (!item) return foodPicker(game, pagina);
    eat(game, item, quantidade ?? 1);
    return ateScreen(game, item);
  },
});

export const untilFull = defineAction({
  name: "comer-ate-encher",
  options: { ouro: hiddenNumber },
  play(game, { ouro }) {
    const meal = planMeal(game);
    if (isTooDear(meal, ouro)) return dearMealScreen(game, meal);
    eatMeal(game, meal);
    return mealScreen(game);
  },
});
