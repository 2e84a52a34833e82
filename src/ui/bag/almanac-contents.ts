import { md, type Param, phrase } from "../../content/phrase.ts";
import { ITEM_KINDS, type ItemKind } from "../../content/vocabulary.ts";
import type { Item } from "../../content/world.ts";
import { foundCount, hasFound } from "../../services/kernel/found.ts";
import type { Game } from "../../services/kernel/game.ts";
import { isUntold } from "../../services/museum/collection.ts";
import { action } from "../action.ts";
import { homeRow } from "../common/buttons.ts";
import { pickerScreen } from "../common/picker.ts";
import type { Screen } from "../screen.ts";

export function contentsScreen(game: Game): Screen {
  const chapters = ITEM_KINDS.flatMap((kind) => game.world.items.all.find((item) => item.kind === kind) ?? []);
  const choices = chapters.map(({ kind, emoji }) => ({
    emoji,
    label: phrase(`kind.${kind}`),
    note: phrase("found.count", foundCount(game, kind)),
    action: action("almanaque", { tipo: kind }),
  }));
  return {
    title: phrase("almanac.title"),
    lines: [phrase("almanac.intro")],
    rows: [{ placeholder: phrase("almanac.chapterPrompt"), choices }, homeRow(game)],
  };
}

function noteOn(game: Game, { id, price }: Item): Param | undefined {
  const worth = price === undefined ? undefined : phrase("note.worth", { gold: price });
  return hasFound(game, id) ? md`✅ ${worth ?? ""}` : worth;
}

export function chapterScreen(game: Game, kind: ItemKind, page: number | undefined): Screen {
  return pickerScreen(game, {
    title: phrase(`kind.${kind}`),
    intro: [phrase("found.count", foundCount(game, kind))],
    prompt: phrase("inventory.prompt"),
    empty: phrase("finds.nothing"),
    suggestions: game.world.items.all
      .filter((item) => item.kind === kind && !isUntold(game, item))
      .map((entry) => ({ entry, note: noteOn(game, entry) })),
    reopen: action("almanaque", { tipo: kind }),
    option: "item",
    page,
    parent: action("almanaque"),
  });
}
