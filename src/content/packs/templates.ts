// Files for an admin to start from.
import { readFileSync } from "node:fs";
import { Document, isScalar, visit } from "yaml";
import { packagePath } from "../../package-root.ts";
import { builtInPack } from "../built-in.ts";
import type { Language } from "../language.ts";
import { type BuiltInId, FORMAT } from "./resolve.ts";

/** A small commented pack, valid as it is. */
export function starterPack(language: Language): string {
  return readFileSync(packagePath("content", `starter-pack.${language}.yaml`), "utf8");
}

/** A built-in world as one file. It stands alone, so an entry deleted from it is gone from the world. */
export function builtInPackSource(id: BuiltInId): string {
  const document = new Document(
    { format: FORMAT, extends: null, id, ...builtInPack(id) },
    { aliasDuplicateObjects: false },
  );
  visit(document, {
    Seq(_key, list) {
      list.flow = list.items.every(isScalar);
    },
  });
  return document.toString({ lineWidth: 0, flowCollectionPadding: false });
}
