import type { Item } from '../../../domain/catalog/catalog.ts'
import { type Db, inOneTrip } from '../../platform/db/database.ts'
import type { Setup } from '../../platform/setup-cache/setup-cache.ts'
import { loadCombos } from './load-combos.ts'
import { loadProducts } from './load-products.ts'

export type ItemRef = Pick<Item, 'kind' | 'id'>

/**
 * One entry for each reference, left empty where the outlet does not sell it. The catalogue knows only what is marked
 * sold out: every variant reads as untracked until inventory's `withStock` fills in its level.
 */
export async function loadItems(db: Db, outletId: number, refs: ItemRef[]): Promise<(Item | undefined)[]> {
  const idsOf = (kind: Item['kind']): number[] => [
    ...new Set(refs.filter((ref) => ref.kind === kind).map((ref) => ref.id)),
  ]
  const items = (
    await inOneTrip([loadProducts(db, outletId, idsOf('product')), loadCombos(db, outletId, idsOf('combo'))])
  ).flat()
  return refs.map(({ kind, id }) => items.find((item) => item.kind === kind && item.id === id))
}

/** The same for pricing a cart. They are shared and cannot be changed, and their `soldCount` may be behind. */
export function recallItems(
  db: Db,
  setup: Setup,
  outletId: number,
  refs: ItemRef[],
): Promise<(Item | undefined)[]> {
  const keys = refs.map(({ kind, id }) => `${kind} ${id} at ${outletId}`)
  return setup.recallAll(keys, () => loadItems(db, outletId, refs))
}
