// The ids that a world mentions, found from what its schema declares.
import { type Condition, condition } from "../schema/fields.ts";
import { HOMES, type Kind, type Reference, references } from "../schema/references.ts";
import { type WorldData, worldSchema } from "../schema/world.ts";
import type { Path } from "./problem.ts";
import { fieldsOf, isSame } from "./schema-walk.ts";
import type { Section } from "./sections.ts";
import { select } from "./select.ts";

const FIELDS = fieldsOf(worldSchema);

const REFERRING = FIELDS.flatMap((field) => {
  const reference = references.get(field.schema);
  return reference ? { ...field, ...reference } : [];
});

/** Every `when` in a world, as patterns for `select`. */
export const CONDITIONS = FIELDS.filter(({ schema }) => isSame(schema, condition)).map(({ pattern }) => pattern);

export function conditionsIn(data: WorldData): [Path, Condition][] {
  return CONDITIONS.flatMap((pattern) => select<Condition>(data, pattern));
}

export interface FoundReference extends Reference {
  readonly id: string;
  readonly path: Path;
  /** The path of the innermost entry or list element that it is in. */
  readonly owner: Path;
}

export function* mentionsIn(data: Partial<WorldData>): Generator<FoundReference> {
  for (const { pattern, ownerDepth, kind, role, itemKind } of REFERRING) {
    for (const [path, id] of select<string>(data, pattern)) {
      yield { kind, role, itemKind, id, path, owner: path.slice(0, ownerDepth) };
    }
  }
}

/** The section that defines an id. A seed has none, since its crop makes it. */
export function homeOf(data: WorldData, kind: Kind, id: string): Section | undefined {
  return HOMES[kind].find((section) => Object.hasOwn(data[section], id));
}
