import { md, type Param, phrase } from "../../content/phrase.ts";
import type { Game } from "../../services/kernel/game.ts";
import type { Action, CommandWith, OptionOf } from "../action.ts";
import type { Suggestion } from "../options.ts";
import { type Button, type Choice, compact, MAX_CHOICES, type Optional, type Screen } from "../screen.ts";
import { homeRow, MAX_BUTTONS_A_SCREEN } from "./buttons.ts";
import { hasLongName } from "./lists.ts";
import { pageOf } from "./paging.ts";
import { statusFooter } from "./status.ts";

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
  readonly intro?: readonly Optional<Param>[];
  /** The most useful first: those past the screen's limit are left out. */
  readonly buttons?: readonly Optional<Button>[];
  /** Where Back leads. */
  readonly parent?: Action | undefined;
  /** A picture leaves room for fewer lines. */
  readonly picture?: Screen["picture"];
}

/** How many of a phone's lines a picker may fill, between its title and the status. */
const LINES = { plain: 14, withPicture: 5 };

export function choiceOf({ entry, note }: Suggestion, does: Action): Choice {
  return { label: entry, emoji: entry.emoji, note, action: does };
}

/** The first few, as many as fit in this many lines of a phone. */
function firstThatFit(suggestions: readonly Suggestion[], lines: number): Suggestion[] {
  const fitting: Suggestion[] = [];
  let left = lines;
  for (const suggestion of suggestions) {
    left -= (suggestion.note ? 2 : 1) + (hasLongName(suggestion.entry) ? 2 : 0);
    if (left < 0) break;
    fitting.push(suggestion);
  }
  return fitting;
}

/** A few lines to read, and a menu with a whole page of things to pick from. */
export function pickerScreen<Name extends CommandWith<"pagina">>(game: Game, picker: Picker<Name>): Screen {
  const { reopen, option, intro = [] } = picker;
  const buttons = compact(picker.buttons ?? []);
  const page = pageOf(picker.suggestions, picker.pageSize ?? MAX_CHOICES, picker.page, reopen);
  const heading = compact([...game.events, ...intro]);
  // Two buttons share a row, and each one more may wrap.
  const extraButtons = Math.max(0, buttons.length - 2);
  const room = (picker.picture ? LINES.withPicture : LINES.plain) - 2 * (heading.length + extraButtons);
  const listed = firstThatFit(page.shown, room).map(({ entry, note }) => {
    if (!note) return md`**${entry}**`;
    return picker.notesBelow ? md`**${entry}**\n-# ${note}` : md`**${entry}** · ${note}`;
  });
  const choices = page.shown.map((each) =>
    choiceOf(each, { ...reopen, args: { ...reopen.args, [option]: each.entry } }),
  );
  const unlisted = page.shown.length - listed.length;
  const pageButtons = picker.pageButtons ?? page.buttons;
  const lastRow = compact(homeRow(game, picker.parent));
  const buttonsLeft = MAX_BUTTONS_A_SCREEN - pageButtons.length - lastRow.length;
  return {
    title: picker.title,
    lines: [
      ...heading,
      ...listed,
      page.shown.length === 0 && picker.empty,
      unlisted > 0 && listed.length > 0 && md`-# ${phrase("picker.moreInMenu", { count: unlisted })}`,
      ...statusFooter(game),
    ],
    picture: picker.picture,
    rows: [{ placeholder: picker.prompt, choices }, pageButtons, buttons.slice(0, buttonsLeft), lastRow],
  };
}
