import { phrase } from "../src/content/phrase.ts";
import { action } from "../src/ui/action.ts";
import { defineCommand } from "../src/ui/command.ts";
import { calendarScreen } from "../src/ui/farm/calendar.ts";
import { hiddenNumber } from "../src/ui/options.ts";

export default defineCommand({
  name: "calendario",
  shortcut: { emoji: "📅", label: phrase("calendar.shortcut"), action: action("calendario"), order: 50 },
  options: { pagina: hiddenNumber },
  play: (game, { pagina }) => calendarScreen(game, pagina),
});
