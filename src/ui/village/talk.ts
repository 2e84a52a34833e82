import { phrase } from "../../content/phrase.ts";
import type { Villager } from "../../content/world.ts";
import type { Game } from "../../services/kernel/game.ts";
import type { SpokenLine } from "../../services/valley/lines.ts";
import { action, walking } from "../action.ts";
import { button } from "../common/buttons.ts";
import { pickerScreen } from "../common/picker.ts";
import type { Screen } from "../screen.ts";
import { greetButton } from "./greeting.ts";
import { meetingScreen, usualMood, villagerSuggestions } from "./villagers.ts";

export function chatScreen(game: Game, npc: Villager, line: SpokenLine | undefined): Screen {
  return meetingScreen(game, npc, line?.mood ?? usualMood(game, npc), [
    button("💬", phrase("talk.again"), walking("conversar", { npc }), "primary"),
    button("📋", phrase("talk.somebodyElse"), action("conversar")),
  ]);
}

export function talkPicker(game: Game, page?: number): Screen {
  return pickerScreen(game, {
    title: phrase("talk.title"),
    prompt: phrase("talk.prompt"),
    empty: phrase("talk.empty"),
    suggestions: villagerSuggestions(game),
    reopen: walking("conversar"),
    option: "npc",
    page,
    buttons: [greetButton(game)],
  });
}
