import { md, phrase } from "../src/content/phrase.ts";
import type { Villager } from "../src/content/world.ts";
import { allHearts } from "../src/services/kernel/friendship.ts";
import type { Game } from "../src/services/kernel/game.ts";
import { countOf, heldItems } from "../src/services/kernel/inventory.ts";
import { giveGift, hadGiftToday, isGiftable, knownTaste } from "../src/services/valley/gifts.ts";
import { action, walking } from "../src/ui/action.ts";
import { defineCommand } from "../src/ui/command.ts";
import { backTo, button } from "../src/ui/common/buttons.ts";
import { pickerScreen } from "../src/ui/common/picker.ts";
import { dotted } from "../src/ui/common/status.ts";
import { hiddenNumber, inWorld, type Suggestion } from "../src/ui/options.ts";
import { present } from "../src/ui/screen.ts";
import { portraitOf } from "../src/ui/village/pictures.ts";
import {
  meetingScreen,
  profileLines,
  TASTE_EMOJI,
  TASTE_MOODS,
  usualMood,
  villagerSuggestions,
} from "../src/ui/village/villagers.ts";

const EVERYBODY = action("presentear");
const GIFTS_A_PAGE = 12;
const WELCOME_FIRST = ["loved", "liked", undefined, "neutral", "disliked"];

function gifts(game: Game, villager?: Villager): Suggestion[] {
  return heldItems(game)
    .filter(isGiftable)
    .map((entry) => ({ entry, taste: villager && knownTaste(game, villager, entry.id) }))
    .sort((a, b) => WELCOME_FIRST.indexOf(a.taste) - WELCOME_FIRST.indexOf(b.taste))
    .map(({ entry, taste }) => {
      const held = phrase("note.held", { count: countOf(game, entry.id) });
      return { entry, note: dotted(...present([taste && md`${TASTE_EMOJI[taste]}`, held])) };
    });
}

export default defineCommand({
  name: "presentear",
  options: {
    npc: inWorld((world) => world.villagers, villagerSuggestions),
    item: inWorld((world) => world.items, gifts),
    pagina: hiddenNumber,
  },
  shortcut: {
    emoji: "🎁",
    label: phrase("friends.shortcut"),
    action: EVERYBODY,
    order: 45,
    shown: (game) => game.save.day > 1 && allHearts(game).length > 0,
  },
  back: backTo(EVERYBODY),
  play(game, { npc, item, pagina }) {
    if (npc && item) {
      const taste = giveGift(game, npc, item);
      return meetingScreen(game, npc, TASTE_MOODS[taste], [
        button("💬", phrase("button.talk"), action("conversar", { npc })),
        button("📋", phrase("talk.somebodyElse"), EVERYBODY),
      ]);
    }
    if (!npc) {
      return pickerScreen(game, {
        title: phrase("friends.title"),
        prompt: phrase("friends.toWhom"),
        empty: phrase("talk.empty"),
        suggestions: villagerSuggestions(game),
        reopen: walking("presentear", { item: item?.id }),
        option: "npc",
        page: pagina,
      });
    }
    const isDone = hadGiftToday(game, npc);
    return pickerScreen(game, {
      title: npc,
      picture: portraitOf(npc, usualMood(game, npc)),
      prompt: phrase("friends.what"),
      empty: isDone ? phrase("refusal.oneGiftADay", { villager: npc }) : phrase("friends.nothingToGive"),
      intro: [...profileLines(game, npc), ""],
      suggestions: isDone ? [] : gifts(game, npc),
      reopen: walking("presentear", { npc }),
      option: "item",
      page: pagina,
      pageSize: GIFTS_A_PAGE,
      buttons: [backTo(EVERYBODY)],
    });
  },
});
