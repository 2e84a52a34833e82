import { phrase } from "../src/content/phrase.ts";
import { action } from "../src/ui/action.ts";
import { defineCommand } from "../src/ui/command.ts";
import { HELP_TOPICS, helpTopicScreen } from "../src/ui/help/help.ts";
import { hiddenNumber, keyword } from "../src/ui/options.ts";

export default defineCommand({
  name: "ajuda",
  always: true,
  options: { tema: keyword(HELP_TOPICS, (topic) => `help.${topic}.title`), pagina: hiddenNumber },
  shortcut: { emoji: "❓", label: phrase("help.shortcut"), action: action("ajuda"), order: 90 },
  run: (call, { tema, pagina }) => helpTopicScreen(call, tema?.id ?? "jogar", pagina),
});
