/** Bounds an `LRUCache` by its number of entries. Its own `max` would take the memory for all of them at once. */
export const atMost = (entries: number) => ({ maxSize: entries, sizeCalculation: () => 1 });

/** For a cache by person or by channel. With over 2¹⁴ entries, its `Map` would double again long after it had filled. */
export const RECENT = atMost(16_000);
