// Puts zod's issues into words that somebody who does not program can act on.
import type { z } from "zod";
import { messages } from "../../generated/messages.ts";
import { inBothLanguages, LANGUAGES, type Language } from "../language.ts";
import { fold, nearest } from "../lookup.ts";
import { type MessageKey, type Phrase, phrase } from "../phrase.ts";
import { id } from "../schema/fields.ts";
import { spriteMistake } from "../sprites.ts";
import { didYouMean, excerpt, type Finding, nearestWord, type Path } from "./problem.ts";
import { isId, keysAt, schemaAt } from "./schema-walk.ts";
import { entriesOf, valueAt } from "./select.ts";

type Issue = z.core.$ZodIssue;
type Explanation = Omit<Finding, "path">;

const KINDS: Readonly<Record<string, Phrase>> = {
  string: phrase("packs.kind.text"),
  number: phrase("packs.kind.number"),
  int: phrase("packs.kind.wholeNumber"),
  boolean: phrase("packs.kind.yesOrNo"),
  array: phrase("packs.kind.list"),
  tuple: phrase("packs.kind.list"),
};

function show(value: unknown): Phrase {
  if (Array.isArray(value)) return phrase("packs.kind.list");
  if (value instanceof Object) return phrase("packs.kind.fields");
  return phrase("packs.kind.written", { text: excerpt(String(value)) });
}

/** What players see an id called: seasons and weather have Portuguese ids, and kinds of item English ones. */
function shownName(option: string, language: Language): string | undefined {
  const keys = ["season", "weather", "skill", "kind"].map((group) => `${group}.${option}` as MessageKey);
  return keys.map((key) => messages[language][key]).find(Boolean);
}

function shownNames(option: string): string[] {
  return LANGUAGES.flatMap((language) => shownName(option, language) ?? []).map(fold);
}

/** An id that is in the other language comes with its meaning: "verao (summer)". */
function explained(option: string, language: Language): string {
  const name = shownName(option, language);
  return name && fold(name) !== fold(option) ? `${option} (${name.toLowerCase()})` : option;
}

/** The option that was misspelt, or written by its shown name; or else all of them. */
function suggestOption(written: unknown, options: readonly string[]): Phrase {
  const word =
    typeof written === "string" && (nearestWord(written, options) ?? nearest(excerpt(written), options, shownNames));
  if (word) return phrase("packs.fix.didYouMean", { word });
  const listed = inBothLanguages((language) => options.map((option) => explained(option, language)).join(", "));
  return phrase("packs.fix.oneOf", { options: listed });
}

function badId(written: string): Explanation {
  const word = fold(excerpt(written)).replace(/[^a-z0-9]+/g, "-");
  return {
    message: phrase("packs.field.badId", { written: excerpt(written) }),
    suggestion: id.safeParse(word).success ? phrase("packs.fix.didYouMean", { word }) : undefined,
  };
}

function badSprite(written: string): Explanation {
  const { word = written, options = [], needsShape } = spriteMistake(written) ?? {};
  return {
    message: phrase(needsShape ? "sprites.badShape" : "sprites.badWord", { word: excerpt(word) }),
    suggestion: didYouMean(word, options) ?? phrase("sprites.fix"),
  };
}

function fixType(expected: string, value: unknown): Phrase | undefined {
  const scalar = !(value instanceof Object);
  if (scalar && /^(none|nil|nul[oa]?|nenhuma?)$/i.test(String(value)))
    return phrase("packs.fix.didYouMean", { word: "null" });
  if (expected === "array" && scalar) return phrase("packs.fix.brackets", { text: excerpt(String(value)) });
  if (expected === "string" && scalar) return phrase("packs.fix.quote");
  if (expected === "number" && typeof value === "string") return phrase("packs.fix.plainNumber");
  return expected === "object" || expected === "record" ? phrase("packs.fix.writeFields") : undefined;
}

function outOfRange(issue: z.core.$ZodIssueTooBig | z.core.$ZodIssueTooSmall): Phrase {
  const big = issue.code === "too_big";
  const limit = Number(big ? issue.maximum : issue.minimum);
  if (issue.origin === "string")
    return big ? phrase("packs.field.tooLong", { limit }) : phrase("packs.field.emptyText");
  if (issue.origin === "array") return phrase(big ? "packs.field.tooMany" : "packs.field.tooFew", { limit });
  if (big) return phrase("packs.field.tooHigh", { limit });
  return phrase(issue.inclusive === false ? "packs.field.notAbove" : "packs.field.tooLow", { limit });
}

function explain(issue: Issue, value: unknown, schema: z.core.$ZodType | undefined): Explanation {
  const found = show(value);
  if (issue.code === "invalid_type") {
    const expected = KINDS[issue.expected] ?? phrase("packs.kind.fields");
    return {
      message: phrase("packs.field.wrongType", { expected, found }),
      suggestion: fixType(issue.expected, value),
    };
  }
  if (issue.code === "too_big" || issue.code === "too_small") return { message: outOfRange(issue) };
  if (issue.code === "custom" && issue.params?.expected === "emoji") {
    // Saving as Windows-1252 turns an emoji into question marks.
    const suggestion = phrase(/^\?+$/.test(String(value)) ? "packs.fix.saveAsUtf8" : "packs.fix.pasteEmoji");
    return { message: phrase("packs.field.badEmoji", { found }), suggestion };
  }
  if (issue.code === "custom" && issue.params?.expected === "sprite") return badSprite(String(value));
  if (isId(schema)) return badId(String(value));
  const message = phrase("packs.field.notAllowed", { found });
  if (issue.code === "invalid_value") {
    const options = issue.values.map(String);
    const isQuotedNumber = options.some((option) => option === value);
    return { message, suggestion: isQuotedNumber ? phrase("packs.fix.plainNumber") : suggestOption(value, options) };
  }
  const isColour = issue.path.at(-1) === "colour";
  return { message, suggestion: isColour ? phrase("packs.fix.colour") : undefined };
}

/** Of the forms that a union allows, the one that the writer came closest to. */
function closest(forms: readonly Issue[][]): readonly Issue[] {
  function distance(issues: readonly Issue[]): number {
    const aboutTheWhole = issues.filter(({ path }) => path.length === 0).map(({ code }) => code);
    if (aboutTheWhole.includes("invalid_type")) return 1000;
    return aboutTheWhole.includes("invalid_union") ? 500 : issues.length;
  }
  return forms.toSorted((a, b) => distance(a) - distance(b))[0] ?? [];
}

/** Each of the issues that `schema` raised about `data`, with a suggestion where there is one. */
export function* schemaFindings(
  schema: z.ZodType,
  data: unknown,
  issues: readonly Issue[],
  base: Path = [],
): Generator<Finding> {
  function unknownKey(parent: Path, key: string): Finding {
    const path = [...parent, key];
    const known = keysAt(schema, parent);
    if (known.length === 0) return { path, ...badId(key) };
    const suggestion = suggestOption(key, known);
    return { path, message: phrase("packs.field.unknown", { field: excerpt(key) }), suggestion };
  }

  /** A field that is only misspelt is reported once, where it is written. */
  function isMisspelt(parent: Path, field: string): boolean {
    const known = keysAt(schema, parent);
    const written = entriesOf(valueAt(data, parent)).slice(0, 2 * known.length);
    return written.some(([key]) => nearestWord(String(key), known) === field);
  }

  for (const issue of issues) {
    const path = [...base, ...issue.path] as Path;
    const parent = path.slice(0, -1);
    const field = String(path.at(-1));
    const value = valueAt(data, path);
    if (issue.code === "unrecognized_keys") for (const key of issue.keys) yield unknownKey(path, key);
    else if (issue.code === "invalid_key") yield unknownKey(parent, field);
    else if (value === undefined) {
      if (isMisspelt(parent, field)) continue;
      yield {
        path,
        message: phrase("packs.field.missing", { field }),
        suggestion: phrase("packs.fix.addField", { field }),
      };
    } else if (issue.code === "invalid_union" && issue.errors.length > 0) {
      yield* schemaFindings(schema, data, closest(issue.errors), path);
    } else {
      const { message, suggestion } = explain(issue, value, schemaAt(schema, path));
      yield { path, message, suggestion: parent.at(-1) === "hours" ? phrase("packs.fix.hours") : suggestion };
    }
  }
}
