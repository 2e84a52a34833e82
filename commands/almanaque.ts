import { phrase } from "../src/content/phrase.ts";
import { ITEM_KINDS, type ItemKind } from "../src/content/vocabulary.ts";
import { setLock } from "../src/services/bag/locks.ts";
import type { Game } from "../src/services/kernel/game.ts";
import { action } from "../src/ui/action.ts";
import { almanacScreen } from "../src/ui/bag/almanac.ts";
import { defineCommand } from "../src/ui/command.ts";
import { backTo, homeRow } from "../src/ui/common/buttons.ts";
import { pickerScreen } from "../src/ui/common/picker.ts";
import { flag, hidden, hiddenNumber, inWorld, keyword } from "../src/ui/options.ts";
import type { Screen } from "../src/ui/screen.ts";

function contentsScreen(game: Game): Screen {
  const chapters = ITEM_KINDS.flatMap((kind) => game.world.items.all.find((item) => item.kind === kind) ?? []);
  const choices = chapters.map(({ kind, emoji }) => ({
    emoji,
    label: phrase(`kind.${kind}`),
    action: action("almanaque", { tipo: kind }),
  }));
  return {
    title: phrase("almanac.title"),
    lines: [phrase("almanac.intro")],
    rows: [{ placeholder: phrase("almanac.chapterPrompt"), choices }, homeRow(game)],
  };
}

function chapterScreen(game: Game, kind: ItemKind, page: number | undefined): Screen {
  return pickerScreen(game, {
    title: phrase(`kind.${kind}`),
    prompt: phrase("inventory.prompt"),
    empty: phrase("finds.nothing"),
    suggestions: game.world.items.all
      .filter((item) => item.kind === kind)
      .map((entry) => ({
        entry,
        note: entry.price === undefined ? undefined : phrase("note.worth", { gold: entry.price }),
      })),
    reopen: action("almanaque", { tipo: kind }),
    option: "item",
    page,
    buttons: [backTo(action("almanaque"))],
  });
}

export default defineCommand({
  name: "almanaque",
  options: {
    item: inWorld((world) => world.items),
    tipo: hidden(keyword(ITEM_KINDS, (kind) => `kind.${kind}`)),
    travar: hidden(flag),
    pagina: hiddenNumber,
  },
  shortcut: { emoji: "📖", label: phrase("almanac.shortcut"), action: action("almanaque"), order: 60 },
  play(game, { item, tipo, travar, pagina }) {
    if (!item) return tipo ? chapterScreen(game, tipo.id, pagina) : contentsScreen(game);
    if (travar !== undefined) setLock(game, item, travar);
    return almanacScreen(game, item);
  },
});
