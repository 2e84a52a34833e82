import { builtInWorlds } from "../built-in.ts";
import { spellings } from "../lookup.ts";
import type { RawPack } from "../overlay.ts";
import { phrase } from "../phrase.ts";
import { type WorldData, worldSchema } from "../schema/world.ts";
import { indexWorld, type World } from "../world.ts";
import { checkEntries, checkWorld } from "./check-world.ts";
import { readDocument } from "./document.ts";
import { isFirstEntry } from "./first-entries.ts";
import { MAX_ENTRIES } from "./limits.ts";
import { dropOrphans } from "./orphans.ts";
import { type Finding, type Path, type Rejection, rejection, upToLimit } from "./problem.ts";
import { blameRemovals, hasRemovals, idleRemovals } from "./removals.ts";
import { baseOf, builtInId, FORMAT, headerSchema, type Pack, resolvePack } from "./resolve.ts";
import { salvage } from "./salvage.ts";
import { schemaFindings } from "./schema-findings.ts";
import { SECTIONS } from "./sections.ts";
import { entriesOf, valueAt } from "./select.ts";
import { gatherStrays } from "./stray-entries.ts";

/** `source` is the decoded text and `parsed` the same as JSON: both are stored. */
export type PackReading =
  { readonly ok: true; readonly source: string; readonly parsed: string; readonly world: World } | Rejection;

interface Inspection {
  readonly findings: readonly Finding[];
  readonly data?: WorldData;
}

/** Every field that a pack may have, so that a misspelt one of the header is matched to its name too. */
export const packSchema = worldSchema.extend(headerSchema.shape);

/** Players choose a world by its name, and a new one inherits the name of the one that it extends. */
function* borrowedName(data: WorldData): Generator<Finding> {
  const other = spellings(data)
    .map((spelling) => builtInWorlds().find(spelling))
    .find((world) => world && world.id !== data.id);
  if (!other) return;
  const message = phrase("packs.world.sameName", { name: other.name, other: other.id });
  yield {
    path: ["name"],
    message,
    suggestion: phrase(builtInId(data.id) ? "packs.fix.rename" : "packs.fix.nameWorld"),
    related: [["id"]],
  };
}

/** A pack need not know of what the world that it extends has gained since the format began. */
function checkAsInherited(pack: Pack, data: WorldData): Finding[] {
  const isInherited = (path: Path): boolean => valueAt(pack, path) === undefined;
  if (hasRemovals(pack)) dropOrphans(data, (loss, { path }) => isInherited(path) && !isFirstEntry(loss));
  return checkWorld(data, (entry) => isInherited(entry) && !isFirstEntry(entry));
}

function judgeWorld(pack: Pack, raw: RawPack): Inspection {
  const entries = SECTIONS.reduce((sum, section) => sum + entriesOf(raw[section]).length, 0);
  if (entries > MAX_ENTRIES) {
    return { findings: [{ path: [], message: phrase("packs.world.tooManyEntries", { entries, limit: MAX_ENTRIES }) }] };
  }
  const { data, error } = worldSchema.safeParse(raw);
  if (data) return { data, findings: [...borrowedName(data), ...checkAsInherited(pack, data)] };

  const findings = gatherStrays(raw, upToLimit(schemaFindings(packSchema, raw, error.issues)));
  const rest = salvage(raw, error.issues);
  if (rest) findings.push(...upToLimit(checkEntries(rest.data, rest.dropped)).filter(({ path }) => rest.isOwn(path)));
  return { findings };
}

/** Without a base, the file's other problems would be a flood of missing fields with a single cause. */
function forgotToExtend(pack: Pack): Finding | undefined {
  if (pack.extends !== undefined || builtInId(pack.id) || pack.regions || pack.places) return undefined;
  return { path: ["extends"], message: phrase("packs.world.noBase"), suggestion: phrase("packs.fix.extend") };
}

function judgePack(written: unknown): Inspection {
  const format = valueAt(written, ["format"]);
  if (typeof format === "number" && format > FORMAT) {
    const message = phrase("packs.world.newerFormat", { format, known: FORMAT });
    return { findings: [{ path: ["format"], message, suggestion: phrase("packs.fix.updateBot") }] };
  }
  const { data: pack, error } = headerSchema.safeParse(written);
  if (!pack) return { findings: upToLimit(schemaFindings(headerSchema, written, error.issues)) };
  const noBase = forgotToExtend(pack);
  if (noBase) return { findings: [noBase] };

  const base = baseOf(pack);
  const { data, findings } = judgeWorld(pack, resolvePack(pack, base));
  if (!base) return { data, findings };
  return { data, findings: [...upToLimit(idleRemovals(pack, base, packSchema)), ...blameRemovals(pack, findings)] };
}

/** Reads and checks a file that an admin handed in. */
export function readPack(fileName: string, bytes: Uint8Array): PackReading {
  const document = readDocument(fileName, bytes);
  if (!document.ok) return document;
  const parsed = JSON.stringify(document.data);
  const { data, findings } = judgePack(document.data);
  const slipped = new Set(document.slips.map(({ path }) => path));
  const others = upToLimit(findings).map(document.locate);
  const problems = [...document.slips, ...others.filter(({ path }) => !slipped.has(path))];
  return data && problems.length === 0
    ? { ok: true, source: document.source, parsed, world: indexWorld(data) }
    : rejection(problems);
}
