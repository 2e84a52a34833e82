// Files for an admin to start from.
import { readFileSync } from "node:fs";
import { packagePath } from "../../package-root.ts";
import { compiledPath } from "../built-in.ts";
import type { Language } from "../language.ts";
import type { BuiltInId } from "./resolve.ts";

/** A small commented pack, valid as it is. */
export function starterPack(language: Language): string {
  return readFileSync(packagePath("content", `starter-pack.${language}.yaml`), "utf8");
}

/** A CSV to edit. Excel needs the byte-order mark to read accents, and semicolons where the decimal mark is a comma. */
export function bankTemplate(language: Language): string {
  return `\uFEFF${readFileSync(packagePath("content", "arena", `template.${language}.csv`), "utf8")}`;
}

/** A built-in world as one file. It stands alone, so an entry deleted from it is gone from the world. */
export function builtInPackSource(id: BuiltInId): string {
  return readFileSync(compiledPath(`worlds/${id}.yaml`), "utf8");
}
