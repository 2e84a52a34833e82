// The kinds of option that a command can take. Each checks its value, whether it was typed or came from a button.

import { inBothLanguages } from "../content/language.ts";
import { type Entry, Lookup } from "../content/lookup.ts";
import { type BareKey, type Param, phrase } from "../content/phrase.ts";
import { TRANSLATORS } from "../content/translators.ts";
import type { Indexed, World } from "../content/world.ts";
import { type Game, requireGame, type Session } from "../services/kernel/game.ts";
import { MAX_STACK } from "../services/kernel/inventory.ts";
import { Refusal, refuse } from "../services/kernel/refusal.ts";
import { clip } from "./fit.ts";
import type { Resolved, Upload } from "./request.ts";

export type Raw = string | number | boolean;
export type RawArgs = Readonly<Record<string, Raw | undefined>>;

export interface OptionContext {
  readonly session: Session;
  /** Every option as it was given, for those that depend on another. */
  readonly given: RawArgs;
  readonly resolved: Resolved | undefined;
}

export interface Suggestion {
  readonly entry: Entry;
  readonly note?: Param | undefined;
}

export interface Option<Value> {
  readonly definition: {
    readonly kind: "string" | "integer" | "number" | "boolean" | "channel" | "user" | "attachment";
    readonly min?: number;
    readonly max?: number;
    /** The only values that a button may carry. */
    readonly ids?: readonly string[];
  };
  readonly required: boolean;
  /** Only buttons give it: it is not part of the slash command. */
  readonly hidden: boolean;
  parse(raw: Raw, context: OptionContext): Value;
  /** For autocomplete: what is possible now comes first. */
  suggest?(context: OptionContext): readonly Suggestion[];
  /** For autocomplete: what a whole name means, even if it is not among the suggestions. */
  find?(typed: string, context: OptionContext): Entry | undefined;
}

type Plain<Value> = Option<Value> & { readonly required: false; readonly hidden: false };

function option<Value>(
  definition: Option<Value>["definition"],
  parse: Option<Value>["parse"],
  suggest?: Option<Value>["suggest"],
): Plain<Value> {
  return { definition, required: false, hidden: false, parse, suggest };
}

export function required<Value>(given: Option<Value>): Option<Value> & { readonly required: true } {
  return { ...given, required: true };
}

export function hidden<Given extends Option<unknown>>(given: Given): Omit<Given, "hidden"> & { readonly hidden: true } {
  return { ...given, hidden: true };
}

/** A name that matches nothing, with the nearest one that would. */
export class UnknownName extends Refusal {
  readonly typed: string;
  readonly nearest: Entry | undefined;

  constructor(typed: string, nearest: Entry | undefined) {
    const shown = clip(typed.replace(/\s+/g, " ").trim(), 60);
    const params = { typed: shown };
    super(nearest ? phrase("refusal.didYouMean", { ...params, nearest }) : phrase("refusal.unknownName", params));
    this.typed = typed;
    this.nearest = nearest;
  }
}

/** An id or a shown name, in either language, however it is spelled. */
export function named<T extends Entry>(
  among: (context: OptionContext) => Lookup<T>,
  suggest?: Option<T>["suggest"],
): Plain<T> {
  const parsing = option(
    { kind: "string" },
    (raw, context) => {
      const lookup = among(context);
      const typed = String(raw);
      // Phones send an autocomplete's whole label when it is typed over, emoji and note included.
      const found = lookup.find(typed) ?? lookup.find(typed.replace(/^[^\p{L}\p{N}]+| · .*$/gu, ""));
      if (!found) throw new UnknownName(typed, lookup.nearest(typed.slice(0, 100)));
      return found;
    },
    suggest ?? ((context) => among(context).all.map((entry) => ({ entry }))),
  );
  return { ...parsing, find: (typed, context) => among(context).find(typed) };
}

type SearchableSection = keyof Indexed | "recipes" | "sites";

/** An entry of one section of the player's own world. */
export function inWorld<Name extends SearchableSection>(
  section: Name,
  suggest?: (game: Game) => readonly Suggestion[],
): Plain<World[Name]["all"][number]> {
  return named<World[SearchableSection]["all"][number]>(
    ({ session }) => requireGame(session).world[section],
    suggest && (({ session }) => suggest(requireGame(session))),
  );
}

/** One of a fixed set of ids, each named in the catalogues. */
export function keyword<Id extends string>(ids: readonly Id[], keyOf: (id: Id) => BareKey): Plain<Entry & { id: Id }> {
  const entries = ids.map((id) => ({
    id,
    name: inBothLanguages((language) => TRANSLATORS[language].plain.show({ key: keyOf(id) })),
  }));
  const lookup = new Lookup(entries);
  return { ...named(() => lookup), definition: { kind: "string", ids } };
}

/** Digits, either bare or in groups of three with one kind of separator: 1000, 1.000, 1,000 or 1 000. */
const WHOLE_NUMBER = /^(\d+|[1-9]\d{0,2}([., ])\d{3}(\2\d{3})*)$/;

/** For the text of a form or a button. Discord itself reads the numbers of a slash command. */
function readWholeNumber(typed: string): number {
  const text = typed.normalize("NFKC").trim();
  if (!WHOLE_NUMBER.test(text)) refuse("notWholeNumber", { typed: clip(text, 30) });
  return Number(text.replace(/\D/g, ""));
}

export function integer(min: number, max: number): Plain<number> {
  return option({ kind: "integer", min, max }, (raw) => {
    const value = typeof raw === "number" ? raw : readWholeNumber(String(raw));
    return Number.isInteger(value) && value >= min && value <= max ? value : refuse("badQuantity", { min, max });
  });
}

export function decimal(min: number, max: number): Plain<number> {
  return option({ kind: "number", min, max }, (raw) =>
    Number(raw) >= min && Number(raw) <= max ? Number(raw) : refuse("badNumber", { min, max }),
  );
}

export const quantity = integer(1, MAX_STACK);

/** A number that a button carries: a page, a save's id, or the day, turn or offer that it was made for. */
export const hiddenNumber = hidden(integer(0, Number.MAX_SAFE_INTEGER));

export const text = option({ kind: "string" }, String);

export const flag = option({ kind: "boolean" }, (raw) => Number(raw) === 1);

export const channel = option({ kind: "channel" }, String);

export const user = option({ kind: "user" }, (raw, { resolved }) => {
  const id = String(raw);
  return /^\d{1,20}$/.test(id) && !resolved?.users?.[id]?.bot ? id : refuse("notAPlayer");
});

export const attachment: Plain<Upload> = option(
  { kind: "attachment" },
  (raw, { resolved }) => resolved?.attachments?.[String(raw)] ?? refuse("noAttachment"),
);

export type Options = Readonly<Record<string, Option<unknown>>>;

export type Args<Given extends Options> = {
  readonly [Name in keyof Given]:
    | ReturnType<Given[Name]["parse"]>
    | (Given[Name]["required"] extends true ? never : undefined);
};

export function parseArgs(options: Options, context: OptionContext): Args<Options> {
  const args: Record<string, unknown> = {};
  for (const name in options) {
    const declared = options[name] as Option<unknown>;
    const raw = context.given[name];
    if (raw !== undefined) args[name] = declared.parse(raw, context);
    else if (declared.required) refuse("missingOption", { option: name });
  }
  return args;
}
