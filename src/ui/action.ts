// A button is a command call kept for later. Its id carries all that it needs, so it outlives a restart.
import type { Entry } from "../content/lookup.ts";

export const MAX_CUSTOM_ID = 100;

export type Argument = string | number | boolean | Entry | undefined;

export interface Action {
  readonly command: string;
  readonly args: Readonly<Record<string, Argument>>;
  /** The player agrees to walk to wherever it works. */
  readonly walk: boolean;
}

export function action(command: string, args: Action["args"] = {}): Action {
  return { command, args, walk: false };
}

export function walking(command: string, args: Action["args"] = {}): Action {
  return { command, args, walk: true };
}

/** Whose button it is: one campaign's, or for what needs none, one user's. */
export type Holder = { readonly saveId: number } | { readonly userId: string };

export interface Tap {
  readonly holder: Holder;
  readonly command: string;
  readonly args: Record<string, string>;
  readonly walk: boolean;
}

function encodeValue(value: NonNullable<Argument>): string {
  if (typeof value === "object") return value.id;
  return typeof value === "string" ? value.replace(/[%|]/g, encodeURIComponent) : String(Number(value));
}

export function encodeHolder(holder: Holder): string {
  return "saveId" in holder ? `s${holder.saveId.toString(36)}` : `u${holder.userId}`;
}

export function encodeAction(encodedHolder: string, { command, args, walk }: Action): string {
  let id = `${encodedHolder}|${walk ? ">" : ""}${command}`;
  for (const name in args) {
    const value = args[name];
    if (value !== undefined) id += `|${name}=${encodeValue(value)}`;
  }
  return id;
}

export function decodeAction(customId: string): Tap {
  const [holder = "", command = "", ...pairs] = customId.split("|");
  const args = pairs.filter(Boolean).map((pair) => {
    const equals = pair.indexOf("=");
    return [pair.slice(0, equals), pair.slice(equals + 1).replace(/%25|%7C/g, decodeURIComponent)];
  });
  return {
    holder: holder.startsWith("s") ? { saveId: Number.parseInt(holder.slice(1), 36) } : { userId: holder.slice(1) },
    command: command.replace(/^>/, ""),
    args: Object.fromEntries(args),
    walk: command.startsWith(">"),
  };
}
