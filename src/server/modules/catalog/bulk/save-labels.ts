import { eq, max } from 'drizzle-orm'
import type { Tx } from '../../../platform/db/database.ts'
import { insertEach } from '../../../platform/db/insert-many.ts'
import { fold } from '../../../platform/text/search-text.ts'
import { groupPaths, pathKey } from '../groups.ts'
import { brands, productGroups } from '../tables.ts'

type IdOf<Label> = (label: Label) => number | null

/** Creates the groups that are missing, a level at a time. */
export async function saveGroups(tx: Tx, storeId: number, paths: string[][]): Promise<IdOf<string[]>> {
  const ids = new Map([...(await groupPaths(tx, storeId))].map(([id, path]) => [pathKey(path), id]))
  const idOf: IdOf<string[]> = (path) => ids.get(pathKey(path)) ?? null
  const [last] = await tx
    .select({ position: max(productGroups.position) })
    .from(productGroups)
    .where(eq(productGroups.storeId, storeId))
  let position = last?.position ?? -1
  for (let depth = 1; paths.some(({ length }) => length >= depth); depth += 1) {
    const level = paths.filter(({ length }) => length >= depth).map((path) => path.slice(0, depth))
    const saved = await insertEach(tx, productGroups, missing(level, pathKey, ids), ({ label }) => ({
      storeId,
      parentId: idOf(label.slice(0, -1)),
      name: label.at(-1) ?? '',
      position: ++position,
    }))
    for (const { key, id } of saved) ids.set(key, id)
  }
  return idOf
}

export async function saveBrands(tx: Tx, storeId: number, names: string[]): Promise<IdOf<string>> {
  const stored = await tx.select().from(brands).where(eq(brands.storeId, storeId))
  const ids = new Map(stored.map(({ id, name }) => [fold(name), id]))
  const saved = await insertEach(tx, brands, missing(names.filter(Boolean), fold, ids), ({ label }) => ({
    storeId,
    name: label,
  }))
  for (const { key, id } of saved) ids.set(key, id)
  return (name) => (name ? (ids.get(fold(name)) ?? null) : null)
}

/** Each once, as it was first spelled. */
function missing<Label>(
  labels: Label[],
  keyOf: (label: Label) => string,
  known: Map<string, unknown>,
): { key: string; label: Label }[] {
  const found = new Map<string, Label>()
  for (const label of labels) {
    const key = keyOf(label)
    if (!known.has(key) && !found.has(key)) found.set(key, label)
  }
  return [...found].map(([key, label]) => ({ key, label }))
}
