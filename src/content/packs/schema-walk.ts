// Questions about a zod schema's shape.
import { z } from "zod";
import { id } from "../schema/fields.ts";
import { references } from "../schema/references.ts";
import type { Path } from "./problem.ts";

type Schema = z.core.$ZodType;

/** The schema of what is written, without its default, optionality or transform. */
export function unwrap(schema: Schema): Schema {
  const isWrapper =
    schema instanceof z.ZodDefault ||
    schema instanceof z.ZodPrefault ||
    schema instanceof z.ZodOptional ||
    schema instanceof z.ZodNullable;
  if (isWrapper) return unwrap(schema.unwrap());
  return schema instanceof z.ZodPipe ? unwrap(schema.in) : schema;
}

/** Of a union, the first mapping: the only kind of choice that has keys to go into. */
function container(wrapped: Schema): Schema {
  const schema = unwrap(wrapped);
  if (!(schema instanceof z.ZodUnion)) return schema;
  return schema.options.find((option) => option instanceof z.ZodObject) ?? schema;
}

function child(parent: Schema, step: string | number): Schema | undefined {
  if (parent instanceof z.ZodObject) return Object.hasOwn(parent.shape, step) ? parent.shape[step] : undefined;
  if (parent instanceof z.ZodRecord) return parent.valueType;
  if (parent instanceof z.ZodTuple) return parent.def.items[Number(step)];
  return parent instanceof z.ZodArray ? parent.element : undefined;
}

export function schemaAt(root: Schema, path: Path): Schema | undefined {
  const found = path.reduce<Schema | undefined>((parent, step) => parent && child(container(parent), step), root);
  return found && unwrap(found);
}

/** The keys that a mapping accepts; none if they are free, as ids are. */
export function keysAt(root: Schema, path: Path): string[] {
  const found = schemaAt(root, path);
  const schema = found && container(found);
  if (schema instanceof z.ZodObject) return Object.keys(schema.shape);
  return schema instanceof z.ZodRecord && schema.keyType instanceof z.ZodEnum ? schema.keyType.options.map(String) : [];
}

/** Whether two schemas are one, give or take a description. */
export function isSame(schema: Schema | undefined, other: Schema): boolean {
  return schema?._zod.def === other._zod.def;
}

/** Whether it is an id, of an entry or of a reference to one. */
export function isId(schema: Schema | undefined): boolean {
  return schema !== undefined && (isSame(schema, id) || references.get(schema) !== undefined);
}

export interface SchemaField {
  /** For `select`. */
  readonly pattern: string;
  readonly schema: Schema;
  /** How many steps of the pattern lead to the innermost entry or list element that it is in. */
  readonly ownerDepth: number;
}

/** Every part of a schema, at any depth. */
export function fieldsOf(root: Schema, steps: readonly string[] = [], ownerDepth = 0): SchemaField[] {
  const schema = unwrap(root);
  const inside = (inner: Schema, step: string, depth = ownerDepth): SchemaField[] =>
    fieldsOf(inner, [...steps, step], depth);
  const depthOf = (element: Schema): number =>
    container(element) instanceof z.ZodObject ? steps.length + 1 : ownerDepth;

  function parts(): SchemaField[] {
    if (schema instanceof z.ZodObject)
      return Object.entries(schema.shape).flatMap(([key, field]) => inside(field, key));
    if (schema instanceof z.ZodUnion) return schema.options.flatMap((option) => fieldsOf(option, steps, ownerDepth));
    if (schema instanceof z.ZodTuple) return schema.def.items.flatMap((item, index) => inside(item, String(index)));
    if (schema instanceof z.ZodArray) return inside(schema.element, "*", depthOf(schema.element));
    if (!(schema instanceof z.ZodRecord)) return [];
    const depth = depthOf(schema.valueType);
    return [...inside(schema.keyType, "#", depth), ...inside(schema.valueType, "*", depth)];
  }
  return [{ pattern: steps.join("."), schema, ownerDepth }, ...parts()];
}
