import { phrase } from "../../content/phrase.ts";
import { ITEM_KINDS, type ItemKind } from "../../content/vocabulary.ts";
import type { Game } from "../../services/kernel/game.ts";
import { action } from "../action.ts";
import { homeRow } from "../common/buttons.ts";
import { pickerScreen } from "../common/picker.ts";
import type { Screen } from "../screen.ts";

export function contentsScreen(game: Game): Screen {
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

export function chapterScreen(game: Game, kind: ItemKind, page: number | undefined): Screen {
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
    parent: action("almanaque"),
  });
}
