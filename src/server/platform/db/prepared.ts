import { randomUUID } from 'node:crypto'
import { fillPlaceholders, type Placeholder, type Query, sql, type SQL, type SQLWrapper } from 'drizzle-orm'
import { type Db, inOneTrip, type Tx } from './database.ts'
import { DIALECT } from './dialect.ts'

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

/** The same for a statement that goes by `tx.send`. */
export function preparedToSend<Values extends Record<string, string | number>>(
  build: (slots: Slots<Values>) => SQL,
): (tx: Tx, values: Values) => Promise<void> {
  let query: Query | undefined
  return (tx, values) => {
    query ??= DIALECT.sqlToQuery(build(SLOTS as Slots<Values>))
    return tx.send(query.sql, fillPlaceholders(query.params, values) as (string | number)[])
  }
}

/**
 * For a prepared query that is dear to plan. Left to choose, PostgreSQL compares its kept plan with those that it made
 * when the tables were smaller, and so goes on to plan it anew every time.
 */
export async function withKeptPlan<Result>(tx: Tx, query: () => Promise<Result>): Promise<Result> {
  const [, result] = await inOneTrip([
    tx.send('set local plan_cache_mode = force_generic_plan', []),
    query(),
    tx.send('set local plan_cache_mode = default', []),
  ])
  return result
}

/** What to select from when every field is a subquery or a function. */
export const NO_TABLE = sql`(select) as no_table`

/** Unlike `inArray`, its text is the same for any list. The subquery hides the length, which would have it planned anew. */
export function isAnyOf(column: SQLWrapper, list: Placeholder<string, number[]>): SQL {
  return sql`${column} = any((select ${list}::integer[])::integer[])`
}
