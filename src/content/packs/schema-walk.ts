// Questions about a zod schema's shape.
import { z } from "zod";
import type { Path } from "./problem.ts";

type Schema = z.core.$ZodType;

/** The schema of what is written, without its default, optionality or transform. */
export function unwrap(schema: Schema): Schema {
  if (schema instanceof z.ZodDefault || schema instanceof z.ZodOptional) return unwrap(schema.unwrap());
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

/** Every place where one schema is used inside another, as patterns for `select`. */
export function patternsOf(root: Schema, target: Schema, steps: readonly string[] = []): string[] {
  const schema = unwrap(root);
  if (isSame(schema, target)) return [steps.join(".")];
  const inside = (inner: Schema, step: string): string[] => patternsOf(inner, target, [...steps, step]);
  if (schema instanceof z.ZodObject) return Object.entries(schema.shape).flatMap(([key, field]) => inside(field, key));
  if (schema instanceof z.ZodRecord) return [...inside(schema.keyType, "#"), ...inside(schema.valueType, "*")];
  if (schema instanceof z.ZodUnion) return schema.options.flatMap((option) => patternsOf(option, target, steps));
  return schema instanceof z.ZodArray ? inside(schema.element, "*") : [];
}
