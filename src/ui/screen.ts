// What a command answers with: data, not yet in any language. `render` makes a Discord message of it.

import type { Param } from "../content/phrase.ts";
import type { Translator } from "../content/translator.ts";
import type { Scene } from "../pictures/scene.ts";
import type { Game } from "../services/kernel/game.ts";
import type { Action, CommandName, CommandWith, OptionOf } from "./action.ts";

/** So that something can be left out in place: `isRunning && pauseButton`. */
export type Optional<T> = T | false | null | undefined;

export function compact<T>(items: readonly Optional<T>[]): T[] {
  return items.filter((item): item is T => item !== false && item !== null && item !== undefined);
}

/** What has just happened takes the place of a screen's usual lines, since a phone has no room for both. */
export function eventsOr({ events }: Game, usual: readonly Optional<Param>[]): readonly Optional<Param>[] {
  return events.length > 0 ? events : usual;
}

interface Labelled {
  readonly label: Param;
  readonly emoji?: string | undefined;
}

export interface Button<Name extends CommandName = CommandName> extends Labelled {
  readonly action: Action<Name>;
  readonly style?: "primary" | "secondary" | "success" | "danger" | undefined;
  readonly disabled?: boolean | undefined;
}

export interface Link extends Labelled {
  readonly url: string;
}

export interface Choice extends Labelled {
  readonly action: Action;
  readonly note?: Optional<Param>;
}

/** Up to 25 choices; with none, it is left out. */
export interface Menu {
  readonly placeholder: Param;
  readonly choices: readonly Optional<Choice>[];
}

/** Picks a user, who becomes the action's `jogador`. */
export interface UserMenu {
  readonly placeholder: Param;
  readonly pickUserFor: Action<CommandWith<"jogador">>;
}

/** Up to five buttons, or one menu. A button that is already in an earlier row is left out. */
export type Row = readonly Optional<Button | Link>[] | Menu | UserMenu;

export interface Field {
  readonly name: Param;
  readonly lines: readonly Optional<Param>[];
  readonly inline?: boolean;
}

export interface Picture {
  readonly alt: Param;
  /** Shown beside the text, where it adds nothing to a message's height. */
  readonly small?: boolean;
  scene(t: Translator): Scene;
}

export interface Attachment {
  readonly name: string;
  readonly data: Buffer | string;
  /** For a screen reader. */
  readonly description?: string;
}

/** A command's way onto the panel. */
export interface Shortcut extends Labelled {
  readonly action: Action;
  /** Lower comes first. */
  readonly order: number;
  /** Whether it is in the panel's menu; things appear as they unlock. */
  shown?(game: Game): boolean;
  /** Whether it deserves a button of its own, here and now. */
  promoted?(game: Game): boolean;
}

/** Text past Discord's limits is cut at a line's end, with a count of what is left out. */
export interface Screen {
  readonly title?: Param;
  readonly lines: readonly Optional<Param>[];
  readonly fields?: readonly Optional<Field>[];
  readonly rows?: readonly Optional<Row>[] | ((shortcuts: readonly Shortcut[]) => readonly Optional<Row>[]);
  readonly picture?: Optional<Picture>;
  readonly files?: readonly Attachment[];
  readonly tone?: "good" | "warning" | "danger" | undefined;
  /** By default, what the player's preferences say. `channel` is always a new message that everybody sees. */
  readonly audience?: "private" | "channel";
  /** A user to ping with a `channel` message. */
  readonly ping?: string;
  /** Whose buttons these are, if not the reader's own. */
  readonly buttonsFor?: string;
  /** The number of a notice that this screen itself tells, so that it is not repeated above. */
  readonly tells?: number | undefined;
}

/** A modal. Each field's text becomes the action's argument of that name. */
export interface Form<Name extends CommandName = CommandName, Input = string> {
  readonly title: Param;
  readonly submit: Action<Name>;
  readonly inputs: readonly {
    readonly name: Input;
    readonly label: Param;
    readonly maxLength: number;
    readonly value?: string | undefined;
    readonly optional?: boolean;
  }[];
}

/** Checks that each input is an option of the command that it is sent to. */
export function form<Name extends CommandName>(typed: Form<Name, OptionOf<Name>>): Form {
  return typed;
}

export type Answer = Screen | Form;

export const MAX_BUTTONS = 5;

export const MAX_CHOICES = 25;
