import { NodePgDatabase, NodePgSession } from 'drizzle-orm/node-postgres'
import pg from 'pg'
import { Turns } from '../fairness/turns.ts'
import { codeOf, reasonOf, SetupError } from '../setup-error.ts'
import type { Database, Db, Tx } from './database.ts'
import { DIALECT } from './dialect.ts'
import { listenOnPostgres } from './postgres-listener.ts'

const STARTUP_LOCK = "hashtext('etalase.startup')"
const ALREADY_FAILED = '25P02'

/** One store may hold ten, and the rest are for stores that hold none. */
export const CONNECTIONS = { atOnce: 14, reserved: 4 }
const PATIENCE_MS = 8000
/** Long, because a new connection must plan every query again. */
const IDLE_MS = 300_000

export async function openPostgres(url: string): Promise<Database> {
  const connection = {
    connectionString: url,
    application_name: 'etalase',
    connectionTimeoutMillis: PATIENCE_MS,
  }
  const pool = new pg.Pool({
    ...connection,
    pipeline: true,
    max: CONNECTIONS.atOnce,
    idleTimeoutMillis: IDLE_MS,
  })
  const patience = {
    ms: PATIENCE_MS,
    error: () => new Error('timeout exceeded when waiting for a connection'),
  }
  const turns = new Turns({ ...CONNECTIONS, patience })
  // A dropped connection fails its query and leaves the pool. Unheard, the event would also end the process.
  pool.on('error', () => {})
  pool.on('connect', (client) => gatherWrites(client.on('error', () => {})))
  try {
    await pool.query('select 1')
  } catch (error) {
    await pool.end()
    throw new SetupError(`Cannot connect to the database ${placeOf(url)}: ${reasonOf(error)}.`)
  }

  const connections = new WeakMap<pg.PoolClient, Connection>()

  /** Runs `work` and then a closing statement on one connection, which is thrown away if it cannot be put in order. */
  async function withConnection<Result>(
    statements: { after: string; onFailure: string },
    work: (client: pg.PoolClient, tx: Tx) => Promise<Result>,
  ): Promise<Result> {
    const client = await pool.connect()
    const lent = connections.get(client) ?? connectionOf(client)
    connections.set(client, lent)
    lent.failure = undefined
    let broken = false
    try {
      const result = await work(client, lent.tx)
      await client.query(statements.after)
      // After a failure, PostgreSQL answers a commit by rolling back, and gives no error.
      if (lent.failure) throw lent.failure
      return result
    } catch (error) {
      await client.query(statements.onFailure).catch(() => (broken = true))
      throw lent.failure ?? error
    } finally {
      client.release(broken)
    }
  }

  const unlock = `select pg_advisory_unlock(${STARTUP_LOCK})`
  return Object.assign(wrap(inTurn(pool, turns)), {
    transact: (work) =>
      turns.take(() =>
        withConnection({ after: 'commit', onFailure: 'rollback' }, (client, tx) => {
          // It travels with the first of the work. If it fails, the rest must not go on outside a transaction.
          client.query('begin').catch(() => client.connection.stream.destroy())
          return work(tx)
        }),
      ),
    exclusively: (work) =>
      withConnection({ after: unlock, onFailure: unlock }, async (client) => {
        await client.query(`select pg_advisory_lock(${STARTUP_LOCK})`)
        return work()
      }),
    listen: (channel, listener) => listenOnPostgres(connection, channel, listener),
    close: () => pool.end(),
  } satisfies Omit<Database, keyof Db>)
}

/** It lasts as long as its client, and so do the queries that were prepared on its `tx`. */
interface Connection {
  tx: Tx
  /** Of the first sent statement that failed in this transaction. */
  failure?: Error
}

function connectionOf(client: pg.PoolClient): Connection {
  function noteFailure(error: Error | null): void {
    // One that failed only because an earlier statement had would hide the cause.
    if (error && codeOf(error) !== ALREADY_FAILED) connection.failure ??= error
  }
  const send: Tx['send'] = async (text, values) =>
    client.query({ name: nameOf(text), text, values }, noteFailure)
  const connection: Connection = { tx: Object.assign(wrap(client), { send }) }
  return connection
}

/** The pool, as far as single queries need it. */
function inTurn(pool: pg.Pool, turns: Turns): pg.Pool {
  const query = (text: string | pg.QueryConfig, values?: unknown[]): Promise<pg.QueryResult> =>
    turns.take(() => pool.query(text, values))
  return { query } as pg.Pool
}

/** Statements that are started together leave in one packet, which wakes the database once. */
function gatherWrites(client: pg.PoolClient): void {
  const { stream } = client.connection
  client.query = new Proxy(client.query.bind(client), {
    apply(query, _client, call) {
      stream.cork()
      process.nextTick(() => stream.uncork())
      return Reflect.apply(query, client, call)
    },
  })
}

function wrap(client: pg.Pool | pg.PoolClient): Db {
  return Object.assign(
    new NodePgDatabase(DIALECT, new NodePgSession(client, DIALECT, undefined), undefined),
    {
      executeSql: (text: string, values?: unknown[]) => client.query(text, values),
      executePrepared: (text: string, values: unknown[]) =>
        client.query({ name: nameOf(text), text, values }),
    },
  )
}

const statementNames = new Map<string, string>()

function nameOf(text: string): string {
  const name = statementNames.get(text) ?? `statement ${statementNames.size}`
  statementNames.set(text, name)
  return name
}

/** Never the password. */
function placeOf(url: string): string {
  const parsed = URL.parse(url)
  return parsed?.host && !parsed.pathname.includes('@')
    ? `at ${parsed.host}${parsed.pathname} (DATABASE_URL)`
    : 'named by DATABASE_URL'
}
