import { md, phrase } from "../../content/phrase.ts";
import type { Item, Villager } from "../../content/world.ts";
import type { Game } from "../../services/kernel/game.ts";
import { countOf, heldItems } from "../../services/kernel/inventory.ts";
import { hadGiftToday, isGiftable, knownTaste, type Taste } from "../../services/valley/gifts.ts";
import { action, walking } from "../action.ts";
import { button } from "../common/buttons.ts";
import { pickerScreen } from "../common/picker.ts";
import { dotted } from "../common/status.ts";
import type { Suggestion } from "../options.ts";
import type { Screen } from "../screen.ts";
import { portraitOf } from "./pictures.ts";
import { meetingScreen, profileLines, TASTE_EMOJI, usualMood, villagerSuggestions } from "./villagers.ts";

export const EVERYBODY = action("presentear");

const TASTE_MOODS = { loved: "delighted", liked: "happy", neutral: "calm", disliked: "sad" } as const;
const WELCOME_FIRST = ["loved", "liked", undefined, "neutral", "disliked"];

export function giftSuggestions(game: Game, villager?: Villager): Suggestion[] {
  return heldItems(game)
    .filter(isGiftable)
    .map((entry) => ({ entry, taste: villager && knownTaste(game, villager, entry.id) }))
    .sort((a, b) => WELCOME_FIRST.indexOf(a.taste) - WELCOME_FIRST.indexOf(b.taste))
    .map(({ entry, taste }) => {
      const held = phrase("note.held", { count: countOf(game, entry.id) });
      return { entry, note: dotted(taste && md`${TASTE_EMOJI[taste]}`, held) };
    });
}

export function giftedScreen(game: Game, npc: Villager, taste: Taste): Screen {
  return meetingScreen(game, npc, TASTE_MOODS[taste], [
    button("💬", phrase("button.talk"), walking("conversar", { npc })),
    button("📋", phrase("talk.somebodyElse"), EVERYBODY),
  ]);
}

export function recipientPicker(game: Game, item: Item | undefined, page?: number): Screen {
  return pickerScreen(game, {
    title: phrase("friends.title"),
    prompt: phrase("friends.toWhom"),
    empty: phrase("talk.empty"),
    suggestions: villagerSuggestions(game),
    reopen: walking("presentear", { item: item?.id }),
    option: "npc",
    page,
  });
}

export function giftPicker(game: Game, npc: Villager, page?: number): Screen {
  const isDone = hadGiftToday(game, npc);
  return pickerScreen(game, {
    title: npc,
    picture: portraitOf(npc, usualMood(game, npc)),
    prompt: phrase("friends.what"),
    empty: isDone ? phrase("refusal.oneGiftADay", { villager: npc }) : phrase("friends.nothingToGive"),
    intro: profileLines(game, npc),
    suggestions: isDone ? [] : giftSuggestions(game, npc),
    reopen: walking("presentear", { npc }),
    option: "item",
    page,
    parent: EVERYBODY,
  });
}
