import type { customerTypes } from '../identity/customers/tables.ts'
import type { Installation } from './installation.ts'

/** For things that a blueprint creates just by naming them. Returns the way from a name to its id. */
export async function installNames(
  { tx, store }: Installation,
  table: typeof customerTypes,
  names: (string | undefined)[],
): Promise<(name: string | undefined) => number | null> {
  const rows = [...new Set(names)].flatMap((name) => (name ? { storeId: store.id, name } : []))
  const saved = rows.length > 0 ? await tx.insert(table).values(rows).returning() : []
  return (name) => saved.find((row) => row.name === name)?.id ?? null
}
