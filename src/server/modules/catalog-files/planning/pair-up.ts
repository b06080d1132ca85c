/** Something's keys under one way of matching. An empty key matches nothing. */
type KeysOf<Item> = (item: Item) => (string | undefined)[]

/** Pairs each wanted item with at most one stored item. Surer ways come first, and equals are paired in order. */
export function pairUp<Wanted extends Item, Stored extends Item, Item>(
  wanted: Wanted[],
  stored: Stored[],
  ways: KeysOf<Item>[],
): Map<Wanted, Stored> {
  const pairs = new Map<Wanted, Stored>()
  const taken = new Set<Stored>()
  for (const keysOf of ways) {
    if (pairs.size === Math.min(wanted.length, stored.length)) break
    const waiting = new Map<string | undefined, Stored[]>()
    for (const item of stored.toReversed()) {
      for (const key of taken.has(item) ? [] : keysOf(item)) {
        if (key && !waiting.get(key)?.push(item)) waiting.set(key, [item])
      }
    }
    for (const item of wanted) {
      for (const key of pairs.has(item) ? [] : keysOf(item)) {
        const queue = waiting.get(key) ?? []
        let match = queue.pop()
        while (match && taken.has(match)) match = queue.pop()
        if (!match) continue
        pairs.set(item, match)
        taken.add(match)
        break
      }
    }
  }
  return pairs
}
