/** The bound of an `LRUCache` that is seldom full. Its own `max` would take the memory for every entry at once. */
export function atMost(entries: number): { maxSize: number; sizeCalculation(): number } {
  return { maxSize: entries, sizeCalculation: () => 1 };
}
