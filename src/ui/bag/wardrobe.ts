import { md, phrase } from "../../content/phrase.ts";
import { CLOTHING_SLOTS } from "../../content/vocabulary.ts";
import { clothesInHand, wornOn } from "../../services/bag/wardrobe.ts";
import type { Game } from "../../services/kernel/game.ts";
import { action } from "../action.ts";
import { button } from "../common/buttons.ts";
import { describePerks } from "../common/perks.ts";
import { pickerScreen } from "../common/picker.ts";
import { sitePicture } from "../common/scenes.ts";
import { dotted } from "../common/status.ts";
import type { Suggestion } from "../options.ts";
import type { Screen } from "../screen.ts";

export function clothesSuggestions(game: Game): Suggestion[] {
  return clothesInHand(game).map((entry) => ({ entry, note: dotted(...describePerks(entry.perks)) }));
}

export function wardrobeScreen(game: Game, wantedPage?: number): Screen {
  const outfit = CLOTHING_SLOTS.map((slot) => ({ slot, worn: wornOn(game, slot) }));
  const wornLines = outfit.map(({ slot, worn }) => {
    const what = worn ? dotted(worn, ...describePerks(worn.perks)) : "—";
    return md`**${phrase(`wardrobe.slot.${slot}`)}:** ${what}`;
  });
  return pickerScreen(game, {
    title: md`👒 ${phrase("wardrobe.title")}`,
    prompt: phrase("wardrobe.prompt"),
    empty: phrase("wardrobe.empty"),
    intro: [...wornLines, ""],
    suggestions: clothesSuggestions(game),
    reopen: action("vestir"),
    option: "item",
    page: wantedPage,
    buttons: outfit.map(
      ({ slot, worn }) =>
        worn && button(worn.emoji, phrase("wardrobe.takeOff", { item: worn }), action("vestir", { tirar: slot })),
    ),
    // A button for each thing worn leaves no room for a whole picture.
    picture: { ...sitePicture(game), small: outfit.some(({ worn }) => worn) },
  });
}
