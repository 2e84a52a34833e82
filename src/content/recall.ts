// Notices and the admin log store phrases, so their keys and parameters are a storage format: see docs/extending.md.
import { type Phrase, phrase } from "./phrase.ts";
import { createTranslator } from "./translator.ts";

// Both languages have the same keys and parameters, so one can answer for both.
const t = createTranslator("en");

/** The translator checks a phrase against its message only if it has parameters. */
function withParams(_: string, value: Partial<Phrase> | null): unknown {
  return typeof value?.key === "string" ? { params: {}, ...value } : value;
}

/** A phrase from the database; or a stand-in, if this release cannot put it into words. */
export function recalled(stored: Phrase): Phrase {
  try {
    t.show(JSON.parse(JSON.stringify(stored), withParams));
    return stored;
  } catch {
    return phrase("unknownEntry");
  }
}
