import type { Path } from "./problem.ts";

function childOf(parent: unknown, step: string | number): unknown {
  return parent instanceof Object && Object.hasOwn(parent, step) ? Reflect.get(parent, step) : undefined;
}

export function valueAt(data: unknown, path: Path): unknown {
  return path.reduce(childOf, data);
}

export function entriesOf(value: unknown): [string | number, unknown][] {
  if (Array.isArray(value)) return [...value.entries()];
  return value instanceof Object ? Object.entries(value) : [];
}

/** The values at a pattern such as `places.*.stock.#`, where `*` is every value and `#` is every key. */
export function select<Value>(data: unknown, pattern: string): [Path, Value][] {
  const steps = pattern.split(".");
  const found: [Path, Value][] = [];
  // One path serves the whole walk and is copied only for a match, since most branches hold none.
  const path: (string | number)[] = [];
  function walk(value: unknown, depth: number): void {
    if (value === undefined) return;
    const step = steps[depth];
    if (step === undefined) {
      found.push([path.slice(), value as Value]);
    } else if (step === "*" || step === "#") {
      for (const [key, inner] of entriesOf(value)) {
        path[depth] = key;
        walk(step === "#" ? key : inner, depth + 1);
      }
    } else {
      path[depth] = step;
      walk(childOf(value, step), depth + 1);
    }
  }
  walk(data, 0);
  return found;
}
