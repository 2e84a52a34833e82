import { phrase } from "../src/content/phrase.ts";
import { action } from "../src/discord/action.ts";
import { defineCommand } from "../src/discord/command.ts";
import { carried } from "../src/discord/options.ts";
import { festivalScreen } from "../src/discord/screens/festival.ts";
import { festivalOn, festivalScore, makeMove } from "../src/services/valley/festivals.ts";

export default defineCommand({
  name: "festa",
  options: { lance: carried, vez: carried },
  shortcut: {
    emoji: "🎉",
    label: phrase("festival.shortcut"),
    action: action("festa"),
    order: 14,
    shown: (game) => (festivalOn(game) ?? festivalOn(game, game.save.day + 1)) !== undefined,
    promoted: (game) => festivalOn(game) !== undefined && festivalScore(game) === undefined,
  },
  present: festivalScreen,
  play(game, { lance, vez }) {
    if (lance !== undefined) makeMove(game, lance, vez);
    return festivalScreen(game);
  },
});
