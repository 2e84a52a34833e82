import { phrase } from "../src/content/phrase.ts";
import { ITEM_KINDS } from "../src/content/vocabulary.ts";
import { setLock } from "../src/services/bag/locks.ts";
import { action } from "../src/ui/action.ts";
import { almanacScreen, sourcesAndUsesScreen } from "../src/ui/bag/almanac.ts";
import { chapterScreen, contentsScreen } from "../src/ui/bag/almanac-contents.ts";
import { defineCommand } from "../src/ui/command.ts";
import { flag, hidden, hiddenNumber, inWorld, keyword } from "../src/ui/options.ts";

export default defineCommand({
  name: "almanaque",
  options: {
    item: inWorld("items"),
    tipo: hidden(keyword(ITEM_KINDS, (kind) => `kind.${kind}`)),
    travar: hidden(flag),
    pagina: hiddenNumber,
  },
  shortcut: { emoji: "📖", label: phrase("almanac.shortcut"), action: action("almanaque"), order: 60 },
  play(game, { item, tipo, travar, pagina }) {
    if (!item) return tipo ? chapterScreen(game, tipo.id, pagina) : contentsScreen(game);
    if (pagina !== undefined) return sourcesAndUsesScreen(game, item, pagina);
    if (travar !== undefined) setLock(game, item, travar);
    return almanacScreen(game, item);
  },
});
