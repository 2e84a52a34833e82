import { md, type Param } from "../../content/phrase.ts";
import type { Game } from "../../services/kernel/game.ts";
import type { Action, CommandWith, OptionOf } from "../action.ts";
import type { Suggestion } from "../options.ts";
import type { Button, Choice, Optional, Picture, Screen } from "../screen.ts";
import { MAX_CHOICES } from "../screen.ts";
import { homeRow } from "./buttons.ts";
import { pageOf } from "./paging.ts";
import { statusLines } from "./status.ts";

export interface Picker<Name extends CommandWith<"pagina">> {
  readonly title: Param;
  readonly prompt: Param;
  /** What to say instead when there is nothing to pick. */
  readonly empty: Param;
  /** The same list that autocomplete offers. */
  readonly suggestions: readonly Suggestion[];
  /** The command that shows the picker, and the option that a pick fills in. */
  readonly reopen: Action<Name>;
  readonly option: OptionOf<Name>;
  readonly page?: number | undefined;
  readonly pageSize?: number;
  /** For a list that the caller has paged itself. */
  readonly pageButtons?: readonly Button[];
  /** For notes too long to share a line with the name on a phone. */
  readonly notesBelow?: boolean;
  readonly picture?: Picture;
  readonly intro?: readonly Optional<Param>[];
  readonly buttons?: readonly Optional<Button>[];
}

export function choiceOf({ entry, note }: Suggestion, does: Action): Choice {
  return { label: entry, emoji: entry.emoji, note, action: does };
}

/** A list to read, with a menu of the same things to pick from. */
export function pickerScreen<Name extends CommandWith<"pagina">>(game: Game, picker: Picker<Name>): Screen {
  const { reopen, option, intro = [], buttons = [] } = picker;
  const page = pageOf(picker.suggestions, picker.pageSize ?? MAX_CHOICES, picker.page, reopen);
  const listed = page.shown.map(({ entry, note }) => {
    if (!note) return md`**${entry}**`;
    return picker.notesBelow ? md`**${entry}**\n-# ${note}` : md`**${entry}** · ${note}`;
  });
  const choices = page.shown.map((each) =>
    choiceOf(each, { ...reopen, args: { ...reopen.args, [option]: each.entry } }),
  );
  return {
    title: picker.title,
    picture: picker.picture,
    lines: [...game.events, ...intro, ...(listed.length > 0 ? listed : [picker.empty]), "", ...statusLines(game)],
    rows: [{ placeholder: picker.prompt, choices }, picker.pageButtons ?? page.buttons, buttons, homeRow(game)],
  };
}
