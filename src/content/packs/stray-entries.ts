// An entry under the wrong section, or under a name where its id should be, has one fault and not one for each field.
import { z } from "zod";
import { groupBy } from "../group-by.ts";
import { fold } from "../lookup.ts";
import type { RawPack } from "../overlay.ts";
import { phrase } from "../phrase.ts";
import { worldSchema } from "../schema/world.ts";
import { excerpt, type Finding, formatPath, type Path } from "./problem.ts";
import { keysAt, schemaAt } from "./schema-walk.ts";
import { SECTIONS } from "./sections.ts";
import { entriesOf, valueAt } from "./select.ts";

function isNamed(entry: unknown, written: string): boolean {
  const name = valueAt(entry, ["name"]);
  return [name, valueAt(name, ["pt"]), valueAt(name, ["en"])].some(
    (spelling) => typeof spelling === "string" && fold(spelling) === fold(written),
  );
}

function explainStray(raw: RawPack, path: Path): Pick<Finding, "message" | "suggestion"> | undefined {
  const [section = "", id = ""] = path.map(String);
  const entry = valueAt(raw, path);

  // One that only lacks fields, such as a crop with just a name and a price, would pass for an item.
  const hasForeignFields = entriesOf(entry).some(([field]) => !keysAt(worldSchema, path).includes(String(field)));
  const home =
    hasForeignFields &&
    SECTIONS.find((other) => {
      const schema = schemaAt(worldSchema, [other, id]);
      return schema && z.safeParse(schema, entry).success;
    });
  if (home) {
    const message = phrase("packs.world.wrongSection", { section, home });
    return { message, suggestion: phrase("packs.fix.moveToSection", { home }) };
  }
  if (valueAt(entry, ["name"]) !== undefined) return undefined;
  const [meant] = entriesOf(raw[section]).find(([, other]) => isNamed(other, id)) ?? [];
  if (meant === undefined) return undefined;
  const message = phrase("packs.world.nameForId", { written: excerpt(id) });
  return { message, suggestion: phrase("packs.fix.didYouMean", { word: excerpt(String(meant)) }) };
}

/** Gives each stray entry one finding in place of its many. */
export function gatherStrays(raw: RawPack, findings: readonly Finding[]): Finding[] {
  const byEntry = groupBy(findings, ({ path }) => formatPath(path.slice(0, 2)));
  return [...byEntry.values()].flatMap((own) => {
    const path = own[0]?.path.slice(0, 2) ?? [];
    const isEntry = path.length === 2 && SECTIONS.some((section) => section === path[0]);
    const stray = isEntry && own.length > 1 ? explainStray(raw, path) : undefined;
    return stray ? [{ path, ...stray }] : own;
  });
}
