// Every way in which a player comes by something: what the schema declares, and what the rules add to it.
import type { WorldData } from "../../schema/world.ts";
import { TOOLS } from "../../vocabulary.ts";
import { seedIdOf } from "../../world.ts";
import type { Path } from "../problem.ts";
import { homeOf, mentionsIn } from "../references.ts";
import { SECTIONS, type Section } from "../sections.ts";
import { select } from "../select.ts";

/** Something that a player has or has reached: the path of its entry, or `room.<home>` for animals. */
export type Obtainable = string;

/** Whoever has all that it needs can get all that it gives. */
export interface Source {
  readonly needs: Obtainable[];
  readonly gives: Obtainable[];
}

/** Their entries are reached only through a field that `gives` them. Any other is reached once its needs are met. */
const GIVEN: readonly Section[] = ["items", "monsters"];

type SourceAt = (path: Path) => Source;

/** What the rules ask for and hand out with no field that says so. */
function addRules(data: WorldData, sourceAt: SourceAt): void {
  function needsTool(path: Path, tool: string): void {
    if (data.items[tool]) sourceAt(path).needs.push(`items.${tool}`);
  }
  for (const id of Object.keys(data.crops)) {
    needsTool(["crops", id], TOOLS.hoe);
    sourceAt(["crops", id]).gives.push(`items.${seedIdOf(id)}`);
  }
  for (const id of Object.keys(data.monsters)) needsTool(["monsters", id], TOOLS.sword);
  for (const [id, { kind, finds }] of Object.entries(data.places)) {
    const tool = kind === "beach" ? TOOLS.rod : TOOLS.pickaxe;
    for (const find of Object.keys(finds)) needsTool(["places", id, "finds", find], tool);
  }
  for (const [id, { home }] of Object.entries(data.animals)) sourceAt(["animals", id]).needs.push(`room.${home}`);
  for (const section of ["upgrades", "professions"]) {
    for (const [path, perk] of select<string>(data, `${section}.*.perks.#`)) {
      sourceAt(path.slice(0, 2)).gives.push(`room.${perk}`);
    }
  }
}

/** Each entry is a source, and so is each entry or list element inside it. Seasons and levels come with time. */
export function sourcesOf(data: WorldData): Source[] {
  const sources = new Map<string, Source>();
  const sourceAt: SourceAt = (path) => {
    const isInsideEntry = path.length > 2 && SECTIONS.some((section) => section === path[0]);
    const source = sources.get(path.join(".")) ?? { needs: isInsideEntry ? [`${path[0]}.${path[1]}`] : [], gives: [] };
    sources.set(path.join("."), source);
    return source;
  };

  for (const section of SECTIONS) {
    const side = GIVEN.includes(section) ? "needs" : "gives";
    for (const id of Object.keys(data[section])) sourceAt([section, id])[side].push(`${section}.${id}`);
  }
  addRules(data, sourceAt);
  for (const { kind, role, id, owner } of mentionsIn(data)) {
    // Every shop sells every seed, and an id that does not exist is reported by itself.
    const home = homeOf(data, kind, id);
    if (home && role !== "mentions") sourceAt(owner)[role === "gives" ? "gives" : "needs"].push(`${home}.${id}`);
  }
  return [...sources.values()];
}
