// Fields that only make sense for some kinds of place or item.
import { phrase } from "../../phrase.ts";
import type { WorldData } from "../../schema/world.ts";
import { SPOTS } from "../../spots.ts";
import { CLOTHING_SLOTS, type ItemKind, type PlaceKind } from "../../vocabulary.ts";
import type { Finding, Path } from "../problem.ts";
import { mentionsIn } from "../references.ts";
import { select } from "../select.ts";

type PlaceData = WorldData["places"][string];
type ItemData = WorldData["items"][string];

const PLACE_FIELDS: readonly [field: keyof PlaceData, kinds: PlaceKind[], isUsed: (place: PlaceData) => boolean][] = [
  ["stock", ["shop"], ({ stock }) => Object.keys(stock).length > 0],
  ["finds", ["beach", "cave"], ({ finds }) => Object.keys(finds).length > 0],
  ["legends", ["beach"], ({ legends }) => Object.keys(legends).length > 0],
  ["monsters", ["cave"], ({ monsters }) => Object.keys(monsters).length > 0],
  ["floors", ["cave"], ({ floors }) => floors > 1],
];

/** The fields that only one kind of item has, and the one of them that it cannot do without. */
const ITEM_FIELDS = [
  { kind: "clothing", fields: ["slot", "colour", "perks"], needed: "slot", options: CLOTHING_SLOTS },
  { kind: "decoration", fields: ["spot"], needed: "spot", options: SPOTS },
] as const;
const NEVER_ON_TOOLS: readonly (keyof ItemData)[] = ["price", "energy", "fertilises", "holds"];

function wrongKind(entry: Path, field: string, kinds: readonly string[]): Finding {
  const message = phrase("packs.world.wrongKind", { field, kinds: kinds.join(" / ") });
  return {
    path: [...entry, field],
    message,
    suggestion: phrase("packs.fix.changeKind"),
    related: [[...entry, "kind"]],
  };
}

function* checkPlaces(data: WorldData): Generator<Finding> {
  for (const [id, place] of Object.entries(data.places)) {
    for (const [field, kinds, isUsed] of PLACE_FIELDS) {
      if (isUsed(place) && !kinds.includes(place.kind)) yield wrongKind(["places", id], field, kinds);
    }
  }
  for (const [path] of select(data, "places.*.finds.*.tool")) {
    yield { path, message: phrase("packs.world.toolIndoors"), suggestion: phrase("packs.fix.removeField") };
  }
}

function* checkItem(id: string, item: ItemData): Generator<Finding> {
  const isGiven = (field: keyof ItemData): boolean => item[field] !== undefined;
  for (const { kind, fields, needed, options } of ITEM_FIELDS) {
    if (item.kind !== kind) {
      for (const field of fields.filter(isGiven)) yield wrongKind(["items", id], field, [kind]);
    } else if (!isGiven(needed)) {
      const suggestion = phrase("packs.fix.oneOf", { options: options.join(", ") });
      yield { path: ["items", id, needed], message: phrase("packs.field.missing", { field: needed }), suggestion };
    }
  }
  for (const field of item.kind === "tool" ? NEVER_ON_TOOLS.filter(isGiven) : []) {
    const message = phrase("packs.world.toolUsedUp", { id });
    const related = [["items", id, "kind"]];
    yield { path: ["items", id, field], message, suggestion: phrase("packs.fix.removeField"), related };
  }
}

function* checkUses(data: WorldData): Generator<Finding> {
  const kindOf = (id: string): ItemKind | undefined =>
    data.items[id]?.kind ?? (Object.hasOwn(data.crops, id) ? "crop" : undefined);
  for (const { role, itemKind: kind, id, path } of mentionsIn(data)) {
    const related = [["items", id, "kind"]];
    if (role === "spends" && kindOf(id) === "tool") {
      yield { path, message: phrase("packs.world.toolUsedUp", { id }), related };
    } else if (kind && (kindOf(id) ?? kind) !== kind) {
      yield { path, message: phrase("packs.world.notOfKind", { id, kind }), related };
    }
  }
}

export function* checkKinds(data: WorldData): Generator<Finding> {
  yield* checkPlaces(data);
  for (const [id, item] of Object.entries(data.items)) yield* checkItem(id, item);
  yield* checkUses(data);
  for (const [id, { ingredients }] of Object.entries(data.recipes)) {
    if (Object.keys(ingredients).length > 0) continue;
    yield { path: ["recipes", id, "ingredients"], message: phrase("packs.world.noIngredients") };
  }
}
