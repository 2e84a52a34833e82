import { fold } from "../../lookup.ts";
import { phrase } from "../../phrase.ts";
import { condition } from "../../schema/fields.ts";
import { type WorldData, worldSchema } from "../../schema/world.ts";
import { seedIdOf } from "../../world.ts";
import { didYouMean, type Finding } from "../problem.ts";
import { patternsOf } from "../schema-walk.ts";
import { select } from "../select.ts";

/** The sections in which each kind of id is defined. */
const HOMES = {
  item: ["items", "crops"],
  region: ["regions"],
  site: ["regions", "places"],
  monster: ["monsters"],
  villager: ["villagers"],
  upgrade: ["upgrades"],
  quest: ["quests", "bundles"],
  bundle: ["bundles"],
} as const;

type Kind = keyof typeof HOMES;

/** Every `when` in a world, wherever the schema has one. */
export const CONDITIONS = patternsOf(worldSchema, condition);

function under(parents: readonly string[], fields: readonly string[]): string[] {
  return parents.flatMap((parent) => fields.map((field) => `${parent}.${field}`));
}

/** Where each kind of id is used, as patterns for `select`. A test fails if the schema has an id that is not here. */
export const REFERENCES: Readonly<Record<Kind, readonly string[]>> = {
  item: [
    "kit.items.#",
    ...under(["regions.*.finds", "places.*.finds"], ["#", "*.tool", "*.rare.#"]),
    "places.*.stock.#",
    ...under(["recipes"], ["#", "*.ingredients.#", "*.machine"]),
    ...under(["monsters.*"], ["drops.#", "rare.#"]),
    ...under(["villagers.*"], ["loves.*", "likes.*", "dislikes.*", "favours.*.items.#"]),
    ...under(["upgrades.*"], ["items.#", "tool"]),
    ...under(["animals.*"], ["eats", "produce"]),
    ...under(["quests.*"], ["bring.#", "reward.items.#"]),
    ...under(["bundles.*"], ["items.#", "reward.items.#"]),
    ...under(["festivals.*.prizes.*", "nights.*"], ["items.#"]),
  ],
  region: ["places.*.region"],
  site: under(["villagers.*", "bundles.*", "festivals.*"], ["at"]),
  monster: ["places.*.monsters.#", "quests.*.defeat.#"],
  villager: ["quests.*.giver", ...under(CONDITIONS, ["hearts.#"])],
  upgrade: under(CONDITIONS, ["upgrade"]),
  quest: under(CONDITIONS, ["quest"]),
  bundle: ["quests.*.bundles.*"],
};

function definedIds(data: WorldData, kind: Kind): Set<string> {
  const ids = HOMES[kind].flatMap((section) => Array.from(select<string>(data, `${section}.#`), ([, id]) => id));
  return new Set(kind === "item" ? [...ids, ...Object.keys(data.crops).map(seedIdOf)] : ids);
}

/** Built-in ids are Portuguese, so somebody who plays in English writes "axe" for `machado`. */
function idOfName(data: WorldData, kind: Kind, written: string): string | undefined {
  const named = HOMES[kind].flatMap((section) => [...select<string>(data, `${section}.*.name.en`)]);
  const [path] = named.find(([, name]) => fold(name) === fold(written)) ?? [];
  return path && String(path[1]);
}

export function* checkReferences(data: WorldData, dropped: ReadonlySet<string>): Generator<Finding> {
  const excused = new Set([...dropped].flatMap((id) => [id, seedIdOf(id)]));
  for (const kind of Object.keys(HOMES) as Kind[]) {
    const defined = definedIds(data, kind);
    for (const pattern of REFERENCES[kind]) {
      for (const [path, id] of select<string>(data, pattern)) {
        if (defined.has(id) || excused.has(id)) continue;
        yield {
          path,
          message: phrase(`packs.unknown.${kind}`, { id }),
          suggestion:
            didYouMean(idOfName(data, kind, id) ?? id, defined) ??
            phrase("packs.fix.define", { section: HOMES[kind][0] }),
          related: HOMES[kind].map((section) => [section, id]),
        };
      }
    }
  }
}
