import { readFileSync } from "node:fs";
import { packagePath } from "../../package-root.ts";
import type { Language } from "../language.ts";

/** A CSV to edit. Excel needs the byte-order mark to read accents, and semicolons where the decimal mark is a comma. */
export function bankTemplate(language: Language): string {
  return `\uFEFF${readFileSync(packagePath("content", "arena", `template.${language}.csv`), "utf8")}`;
}
