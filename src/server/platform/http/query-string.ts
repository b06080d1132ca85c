import { groupBy } from '../group-by.ts'

/** A list may be written `a=1&a=2`, `a[]=1&a[]=2` or `a[0]=1&a[1]=2`. Nothing nests deeper. */
export function parseQueryString(query: string): Record<string, string | string[]> {
  const entries = [...new URLSearchParams(query)].map(([key, value]) => {
    const [, name = key, index] = /^(\w+)\[(\d*)\]$/.exec(key) ?? []
    return { name, index, value }
  })
  return Object.fromEntries(
    [...groupBy(entries, (entry) => entry.name)].map(([name, group]) => {
      if (group.length === 1 && group[0].index === undefined) return [name, group[0].value]
      const inOrder = group.toSorted((a, b) => Number(a.index ?? 0) - Number(b.index ?? 0))
      return [name, inOrder.map((entry) => entry.value)]
    }),
  )
}
