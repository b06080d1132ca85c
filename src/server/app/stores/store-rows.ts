import { type Db, rowsOf } from '../../platform/db/database.ts'
import { ownTables, type Table } from '../backup/own-tables.ts'

/** Tables whose rows belong to no store. Every other needs a foreign key that is never null and leads to `stores`. */
const SERVER_TABLES = [
  // Shared by content: see `picturesIn`.
  'images',
  // Under hashes, and forgotten within days.
  'attempt_counts',
  'courier_quotes',
  'whatsapp_recipients',
  // Random marks, which say nothing of any store.
  'setup_marks',
  // The operator's.
  'deleted_store_ids',
  'merchant_invitations',
  'server_secrets',
  'sign_up_setting',
]

/** By table, the SQL condition for the rows that are the store's. A table comes after the one that it hangs from. */
export type StoreRows = Map<string, string>

const OWNING_KEYS = `
  select child.relname as child, own.attname as own, parent.relname as parent, theirs.attname as theirs
  from pg_constraint
  join pg_class child on child.oid = conrelid
  join pg_class parent on parent.oid = confrelid
  join pg_attribute own on own.attrelid = conrelid and own.attnum = conkey[1]
  join pg_attribute theirs on theirs.attrelid = confrelid and theirs.attnum = confkey[1]
  where contype = 'f' and cardinality(conkey) = 1 and own.attnotnull and connamespace = current_schema()::regnamespace
  order by child.relname, own.attnum`

/** Read from the database's own foreign keys, so that a new table needs no code here. */
export async function rowsOfStore(db: Db, storeId: number): Promise<StoreRows> {
  const tables = (await ownTables(db)).map(({ name }) => name)
  const keys = await rowsOf<Record<'child' | 'own' | 'parent' | 'theirs', string>>(db, OWNING_KEYS)
  const rows: StoreRows = new Map([['stores', `id = ${storeId}`]])
  for (const [table, condition] of rows) {
    for (const { child, own, parent, theirs } of keys) {
      if (parent === table && tables.includes(child) && !rows.has(child))
        rows.set(child, `"${own}" in (select "${theirs}" from "${parent}" where ${condition})`)
    }
  }
  const strays = tables.filter((table) => !rows.has(table) && !SERVER_TABLES.includes(table))
  if (strays.length > 0)
    throw new Error(`No foreign key says which store owns the rows of ${strays.join(', ')}`)
  return rows
}

/** A query for the hashes of the pictures that these rows name. They are in columns called `logo`, `photo` or `photos`. */
export function picturesIn(tables: Table[], conditionOf: (table: string) => string | undefined): string {
  const queries = tables.flatMap(({ name: table, columns }) =>
    columns
      .filter(({ name }) => /(^|_)(logo|photos?)$/.test(name) && conditionOf(table))
      .map(({ name, type }) => {
        const hash = type.endsWith('[]') ? `unnest("${name}")` : `"${name}"`
        return `select ${hash} as hash from "${table}" where ${conditionOf(table)}`
      }),
  )
  return queries.join(' union ')
}
