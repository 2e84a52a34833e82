/** The first value with each id, in their order. */
export function firstOfEach<T>(values: readonly T[], idOf: (value: T) => string): T[] {
  const first = new Map<string, T>();
  for (const value of values) if (!first.has(idOf(value))) first.set(idOf(value), value);
  return [...first.values()];
}
