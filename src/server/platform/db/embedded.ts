import { mkdir } from 'node:fs/promises'
import { PGlite, type PGliteOptions, type Transaction } from '@electric-sql/pglite'
import { pg_trgm } from '@electric-sql/pglite/contrib/pg_trgm'
import { pgcrypto } from '@electric-sql/pglite/contrib/pgcrypto'
import { PgliteDatabase, PgliteSession } from 'drizzle-orm/pglite'
import { reasonOf, SetupError } from '../setup-error.ts'
import { openDataFolder } from './data-folder.ts'
import type { Database, Db, Listener, Tx } from './database.ts'
import { DIALECT } from './dialect.ts'
import { type FolderLock, lockFolder } from './folder-lock.ts'

export async function openEmbedded(folder: string): Promise<Database> {
  let lock: FolderLock | undefined
  try {
    await mkdir(folder, { recursive: true, mode: 0o700 })
    lock = await lockFolder(folder)
    const { pglite, close } = await openDataFolder(folder, (dataDir) => startPglite({ dataDir }))
    const { onCaller, release } = lock
    return Object.assign(embeddedDatabase(pglite), { onCaller, close: () => close().finally(release) })
  } catch (error) {
    await lock?.release()
    if (error instanceof SetupError) throw error
    throw new SetupError(`Cannot open the data folder ${folder} (ETALASE_DATA): ${reasonOf(error)}.`)
  }
}

export function startPglite(options: PGliteOptions = {}): Promise<PGlite> {
  return PGlite.create({ ...options, extensions: { pg_trgm, pgcrypto } })
}

export function embeddedDatabase(pglite: PGlite): Database {
  const db = wrap(pglite)
  const transact: Database['transact'] = (work) =>
    pglite.transaction((client) => work(wrapTransaction(client)))
  const executeAlone = db.executeSql.bind(db)
  return Object.assign(db, {
    transact,
    // A script's own BEGIN would, on failure, leave the only connection in an aborted transaction.
    executeSql: (text: string, values?: unknown[]) => {
      const script = /^\s*BEGIN;(.*)COMMIT;\s*$/s.exec(text)?.[1]
      return script ? transact((tx) => tx.executeSql(script)) : executeAlone(text, values)
    },
    // The folder lock already keeps other servers out.
    exclusively: <Result>(work: () => Promise<Result>) => work(),
    async listen(channel: string, { onMessage }: Listener) {
      await pglite.exec(`listen "${channel}"`)
      const stop = pglite.onNotification((heardOn, payload) => heardOn === channel && onMessage(payload))
      return async () => stop()
    },
    close: () => pglite.close(),
  })
}

function wrapTransaction(client: Transaction): Tx {
  return Object.assign(wrap(client), {
    async send(text: string, values: unknown[]) {
      await client.query(text, values)
    },
  })
}

function wrap(client: PGlite | Transaction): Db {
  return Object.assign(
    new PgliteDatabase(DIALECT, new PgliteSession(client, DIALECT, undefined), undefined),
    {
      executeSql: async (text: string, values?: unknown[]) =>
        values ? client.query(text, values) : ((await client.exec(text)).at(-1) ?? { rows: [] }),
      executePrepared: (text: string, values: unknown[]) => client.query(text, values),
    },
  )
}
