// A button is a command call kept for later. Its id carries all that it needs, so it outlives a restart.
import type { Entry } from "../content/lookup.ts";
import type { CommandArgs } from "../generated/commands.ts";

export const MAX_CUSTOM_ID = 100;

export type CommandName = keyof CommandArgs;

/** The commands that have an option of this name. */
export type CommandWith<Option extends string> = {
  [Name in CommandName]: Option extends keyof CommandArgs[Name] ? Name : never;
}[CommandName];

export type OptionOf<Name extends CommandName> = keyof CommandArgs[Name] & string;

export type Argument = string | number | boolean | Entry | undefined;

export interface Action<Name extends CommandName = CommandName> {
  readonly command: Name;
  readonly args: Readonly<Record<string, Argument>>;
  /** The player agrees to walk to wherever it works. */
  readonly walk: boolean;
}

/** The arguments may be left out if the command requires none. */
type ArgsFor<Name extends CommandName> =
  Record<never, never> extends CommandArgs[Name] ? [args?: CommandArgs[Name]] : [args: CommandArgs[Name]];

export function action<Name extends CommandName>(command: Name, ...[args]: ArgsFor<Name>): Action<Name> {
  return { command, args: args ?? {}, walk: false };
}

export function walking<Name extends CommandName>(command: Name, ...[args]: ArgsFor<Name>): Action<Name> {
  return { command, args: args ?? {}, walk: true };
}

/** For a form, a picker or a user menu, which supplies the rest of the arguments. */
export function unfinished<Name extends CommandName>(command: Name, args: Partial<CommandArgs[Name]>): Action<Name> {
  return { command, args: args as Action["args"], walk: false };
}

/** Whose button it is: one campaign's, or for what needs none, one user's. On a public post, it is anybody's. */
export type ButtonOwner = { readonly saveId: number } | { readonly userId: string } | { readonly anybody: true };

export const ANYBODY = "*";

export interface Tap {
  readonly holder: ButtonOwner;
  readonly command: string;
  readonly args: Record<string, string>;
  readonly walk: boolean;
  /** For a guarded button, when it was drawn: see `slips.ts`. */
  readonly drawnAt: string | undefined;
}

/** Stands among the arguments, under a name that no option can have. */
const DRAWN_AT = "~";
/** Another such name, whose value only makes a menu's id differ from one drawing to the next. */
export const DRAWING = "#";

function encodeValue(value: NonNullable<Argument>): string {
  if (typeof value === "object") return value.id;
  return typeof value === "string" ? value.replace(/[%|]/g, encodeURIComponent) : String(Number(value));
}

export function encodeHolder(holder: ButtonOwner): string {
  if ("anybody" in holder) return ANYBODY;
  return "saveId" in holder ? `s${holder.saveId.toString(36)}` : `u${holder.userId}`;
}

function decodeHolder(encoded: string): ButtonOwner {
  if (encoded === ANYBODY) return { anybody: true };
  return encoded.startsWith("s") ? { saveId: Number.parseInt(encoded.slice(1), 36) } : { userId: encoded.slice(1) };
}

export function encodeAction(encodedHolder: string, { command, args, walk }: Action, drawnAt?: string): string {
  let id = `${encodedHolder}|${walk ? ">" : ""}${command}`;
  for (const name in args) {
    const value = args[name];
    if (value !== undefined) id += `|${name}=${encodeValue(value)}`;
  }
  return drawnAt === undefined ? id : `${id}|${DRAWN_AT}=${drawnAt}`;
}

export function decodeAction(customId: string): Tap {
  const [holder = "", command = "", ...pairs] = customId.split("|");
  const entries = pairs.filter(Boolean).map((pair) => {
    const equals = pair.indexOf("=");
    return [pair.slice(0, equals), pair.slice(equals + 1).replace(/%25|%7C/g, decodeURIComponent)];
  });
  const { [DRAWN_AT]: drawnAt, [DRAWING]: _, ...args } = Object.fromEntries(entries);
  return {
    holder: decodeHolder(holder),
    command: command.replace(/^>/, ""),
    args,
    walk: command.startsWith(">"),
    drawnAt,
  };
}
