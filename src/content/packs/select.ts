import type { Path } from "./problem.ts";

export function valueAt(data: unknown, path: Path): unknown {
  return path.reduce<unknown>(
    (parent, step) => (parent instanceof Object && Object.hasOwn(parent, step) ? Reflect.get(parent, step) : undefined),
    data,
  );
}

export function entriesOf(value: unknown): [string | number, unknown][] {
  if (Array.isArray(value)) return [...value.entries()];
  return value instanceof Object ? Object.entries(value) : [];
}

function* walk(value: unknown, [step, ...rest]: readonly string[], path: Path): Generator<[Path, unknown]> {
  if (value === undefined) return;
  if (step === undefined) yield [path, value];
  else if (step === "#") for (const [key] of entriesOf(value)) yield [[...path, key], key];
  else if (step === "*") for (const [key, inner] of entriesOf(value)) yield* walk(inner, rest, [...path, key]);
  else yield* walk(valueAt(value, [step]), rest, [...path, step]);
}

/** The values at a pattern such as `places.*.stock.#`, where `*` is every value and `#` is every key. */
export function select<Value>(data: unknown, pattern: string): Iterable<[Path, Value]> {
  return walk(data, pattern.split("."), []) as Iterable<[Path, Value]>;
}
