/** Works something out on first use, so that the bot's start does not wait for it. */
export function lazy<Value>(compute: () => Value): () => Value {
  let value: Value | undefined;
  return () => (value ??= compute());
}

/** Works something out once for each object, and keeps it for as long as that object is in use. */
export function memoized<Key extends object, Value>(compute: (key: Key) => Value): (key: Key) => Value {
  const known = new WeakMap<Key, Value>();
  return (key) => {
    const value = known.get(key);
    if (value !== undefined) return value;
    if (!known.has(key)) known.set(key, compute(key));
    return known.get(key) as Value;
  };
}
