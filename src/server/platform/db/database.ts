import type { Duplex } from 'node:stream'
import type { PgDatabase, PgQueryResultHKT } from 'drizzle-orm/pg-core'

/** Runs queries, inside a transaction or not. Drizzle's own `transaction` is hidden: it cannot enqueue jobs. */
export interface Db extends Omit<PgDatabase<PgQueryResultHKT>, 'transaction'> {
  /** Plain SQL on the same connection. Without values, `text` may hold several statements. */
  executeSql(text: string, values?: unknown[]): Promise<{ rows: unknown[] }>
  /** One statement that is run often. Each connection keeps its plan, so the texts must be few. */
  executePrepared(text: string, values: unknown[]): Promise<{ rows: unknown[] }>
}

export interface Tx extends Db {
  /**
   * A prepared statement whose answer nobody needs. It may resolve before it has run, and travel with whatever comes
   * next, the commit included. If it fails, so does the transaction.
   */
  send(text: string, values: (string | number | number[] | null)[]): Promise<void>
}

export interface Listener {
  onMessage: (payload: string) => void
  /** Listening has begun again after an outage, during which messages may have been lost. */
  onResume: () => void
}

export type StopListening = () => Promise<void>

export interface Database extends Db {
  /** `work` must query through `tx` only: on the embedded database, anything else waits for ever. */
  transact<Result>(work: (tx: Tx) => Promise<Result>): Promise<Result>
  /** Runs `work` while no other server on this database is running its own. */
  exclusively<Result>(work: () => Promise<Result>): Promise<Result>
  /** Hears what any server on this database sends with `pg_notify`. Stop it before closing. */
  listen(channel: string, listener: Listener): Promise<StopListening>
  /** Embedded only: hears other processes, which cannot open its folder, call on this one. */
  onCaller?(answer: (caller: Duplex) => void): void
  close(): Promise<void>
}

/**
 * Awaits queries that were started together, and so share one round trip. The database runs them in the order sent,
 * which for `prepared` queries and plain SQL is the order of the calls. Unlike `Promise.all` it waits for them all
 * before it throws the first failure, so that none goes on to use the connection after a rollback.
 */
export async function inOneTrip<Started extends readonly unknown[] | []>(
  started: Started,
): Promise<{ -readonly [Index in keyof Started]: Awaited<Started[Index]> }> {
  for (const outcome of await Promise.allSettled(started)) {
    if (outcome.status === 'rejected') throw outcome.reason
  }
  return Promise.all(started)
}

/** The row of a statement that always returns one. */
export function onlyRow<Row>(rows: readonly Row[]): Row {
  const [row] = rows
  if (row === undefined) throw new Error('Expected a row')
  return row
}

/** The rows of plain SQL, whose shape the caller vouches for. */
export async function rowsOf<Row>(db: Db, text: string, values?: unknown[]): Promise<Row[]> {
  return (await db.executeSql(text, values)).rows as Row[]
}

/** Reads the whole database as it was at one moment. */
export function inSnapshot<Result>(db: Database, read: (tx: Tx) => Promise<Result>): Promise<Result> {
  return db.transact(async (tx) => {
    await tx.executeSql('set transaction isolation level repeatable read, read only')
    return read(tx)
  })
}

/** Transactions that give the same name take turns from here until they end. */
export async function lockName(tx: Tx, name: string): Promise<void> {
  await tx.executePrepared('select pg_advisory_xact_lock(hashtextextended($1, 0))', [name])
}
