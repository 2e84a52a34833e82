import { md, phrase } from "../src/content/phrase.ts";
import { CLOTHING_SLOTS } from "../src/content/vocabulary.ts";
import { clothesInHand, takeOff, wear, wornOn } from "../src/services/bag/wardrobe.ts";
import type { Game } from "../src/services/kernel/game.ts";
import { action } from "../src/ui/action.ts";
import { defineCommand } from "../src/ui/command.ts";
import { button } from "../src/ui/common/buttons.ts";
import { describePerks } from "../src/ui/common/perks.ts";
import { pickerScreen } from "../src/ui/common/picker.ts";
import { sitePicture } from "../src/ui/common/scenes.ts";
import { dotted } from "../src/ui/common/status.ts";
import { hidden, hiddenNumber, inWorld, keyword, type Suggestion } from "../src/ui/options.ts";

function clothes(game: Game): Suggestion[] {
  return clothesInHand(game).map((entry) => ({ entry, note: dotted(...describePerks(entry.perks)) }));
}

export default defineCommand({
  name: "vestir",
  options: {
    item: inWorld((world) => world.items, clothes),
    tirar: hidden(keyword(CLOTHING_SLOTS, (slot) => `wardrobe.slot.${slot}`)),
    pagina: hiddenNumber,
  },
  shortcut: {
    emoji: "👒",
    label: phrase("wardrobe.title"),
    action: action("vestir"),
    order: 26,
    shown: (game) => CLOTHING_SLOTS.some((slot) => wornOn(game, slot)) || clothesInHand(game).length > 0,
  },
  play(game, { item, tirar, pagina }) {
    if (item) wear(game, item);
    if (tirar) takeOff(game, tirar.id);
    const outfit = CLOTHING_SLOTS.map((slot) => ({ slot, worn: wornOn(game, slot) }));
    const picker = pickerScreen(game, {
      title: md`👒 ${phrase("wardrobe.title")}`,
      prompt: phrase("wardrobe.prompt"),
      empty: phrase("wardrobe.empty"),
      intro: [
        ...outfit.map(
          ({ slot, worn }) =>
            md`**${phrase(`wardrobe.slot.${slot}`)}:** ${worn ? dotted(worn, ...describePerks(worn.perks)) : "—"}`,
        ),
        "",
      ],
      suggestions: clothes(game),
      reopen: action("vestir"),
      option: "item",
      page: pagina,
      buttons: outfit.map(
        ({ slot, worn }) =>
          worn && button(worn.emoji, phrase("wardrobe.takeOff", { item: worn }), action("vestir", { tirar: slot })),
      ),
    });
    return { ...picker, picture: sitePicture(game) };
  },
});
