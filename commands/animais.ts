import { joined, md, phrase } from "../src/content/phrase.ts";
import { animalsKept, buyAnimal, roomIn } from "../src/services/farm/animals.ts";
import { meets } from "../src/services/kernel/conditions.ts";
import type { Game } from "../src/services/kernel/game.ts";
import { perk } from "../src/services/kernel/perks.ts";
import { action, walking } from "../src/ui/action.ts";
import { defineCommand } from "../src/ui/command.ts";
import { backTo, UPGRADES } from "../src/ui/common/buttons.ts";
import { pickerScreen } from "../src/ui/common/picker.ts";
import { hiddenNumber, inWorld, type Suggestion } from "../src/ui/options.ts";

function animalsForSale(game: Game): Suggestion[] {
  const { animals, items } = game.world;
  return animals.all
    .filter((animal) => meets(game, animal.when) && perk(game, animal.home) > 0)
    .map((entry) => ({
      entry,
      note: phrase("animals.note", {
        gold: entry.gold,
        produce: items.require(entry.produce).name,
        feed: items.require(entry.eats).name,
      }),
    }));
}

export default defineCommand({
  name: "animais",
  options: { animal: inWorld((world) => world.animals, animalsForSale), pagina: hiddenNumber },
  shortcut: {
    emoji: "🐔",
    label: phrase("animals.title"),
    action: action("animais"),
    order: 24,
    shown: (game) => perk(game, "coop") + perk(game, "barn") > 0,
  },
  back: backTo(action("animais")),
  play(game, { animal, pagina }) {
    if (animal) buyAnimal(game, animal);
    const kept = animalsKept(game).map(({ animal: item, count }) => phrase("stack", { count, item }));
    return pickerScreen(game, {
      title: md`🐔 ${phrase("animals.title")}`,
      prompt: phrase("animals.prompt"),
      empty: phrase("animals.empty"),
      intro: [
        kept.length > 0 && phrase("animals.kept", { animals: joined(", ", kept) }),
        phrase("animals.room", { coop: roomIn(game, "coop"), barn: roomIn(game, "barn") }),
        "",
      ],
      suggestions: animalsForSale(game),
      reopen: walking("animais"),
      option: "animal",
      page: pagina,
      buttons: [roomIn(game, "coop") + roomIn(game, "barn") === 0 && UPGRADES],
    });
  },
});
