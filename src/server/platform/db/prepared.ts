import { randomUUID } from 'node:crypto'
import { type Placeholder, sql, type SQL, type SQLWrapper } from 'drizzle-orm'
import type { Db } from './database.ts'

/** Stands in a query for each value that it will be run with. */
export type Slots<Values> = { [Name in keyof Values]: Placeholder<string, Values[Name]> }

interface Runnable<Result> {
  execute(values: Record<string, unknown>): Promise<Result>
}

const SLOTS = new Proxy({}, { get: (_slots, name: string) => sql.placeholder(name) })

/**
 * A query that is built and planned once for each connection, which otherwise takes longer than running it.
 * Only for one that has the same best plan whatever its values are, such as a look-up by key.
 */
export function prepared<Values extends object, Result>(
  build: (db: Db, slots: Slots<Values>) => { prepare(name: string): Runnable<Result> },
): (db: Db, values: Values) => Promise<Result> {
  const name = randomUUID()
  const built = new WeakMap<Db, Runnable<Result>>()
  return (db, values) => {
    const query = built.get(db) ?? build(db, SLOTS as Slots<Values>).prepare(name)
    built.set(db, query)
    return query.execute(values as Record<string, unknown>)
  }
}

/** What to select from when every field is a subquery or a function. */
export const NO_TABLE = sql`(select) as no_table`

/** Unlike `inArray`, its text is the same for any list. The subquery hides the length, which would have it planned anew. */
export function isAnyOf(column: SQLWrapper, list: Placeholder<string, number[]>): SQL {
  return sql`${column} = any((select ${list}::integer[])::integer[])`
}
