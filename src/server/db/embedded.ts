import { existsSync } from 'node:fs'
import { mkdir, rm, writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import { PGlite, type PGliteOptions, type Transaction } from '@electric-sql/pglite'
import { pg_trgm } from '@electric-sql/pglite/contrib/pg_trgm'
import { pgcrypto } from '@electric-sql/pglite/contrib/pgcrypto'
import { PgliteDatabase, PgliteSession } from 'drizzle-orm/pglite'
import { reasonOf, SetupError } from '../setup-error.ts'
import type { Database, Db, Listener } from './database.ts'
import { DIALECT } from './dialect.ts'
import { type FolderLock, lockFolder } from './folder-lock.ts'

export async function openEmbedded(folder: string): Promise<Database> {
  let lock: FolderLock | undefined
  try {
    await mkdir(folder, { recursive: true, mode: 0o700 })
    lock = await lockFolder(folder)
    return embeddedDatabase(await startInFolder(folder), lock)
  } catch (error) {
    await lock?.release()
    if (error instanceof SetupError) throw error
    throw new SetupError(`Cannot open the data folder ${folder} (ETALASE_DATA): ${reasonOf(error)}.`)
  }
}

export function startPglite(options: PGliteOptions = {}): Promise<PGlite> {
  return PGlite.create({ ...options, extensions: { pg_trgm, pgcrypto } })
}

export function embeddedDatabase(pglite: PGlite, lock?: FolderLock): Database {
  const db = wrap(pglite)
  const transact: Database['transact'] = (work) =>
    pglite.transaction((client) => work(Object.assign(wrap(client), { inTransaction: true } as const)))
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
    onCaller: lock?.onCaller,
    close: async () => {
      await pglite.close()
      await lock?.release()
    },
  })
}

/** A first start that was killed leaves half a database, which the marker tells from a real one. */
async function startInFolder(folder: string): Promise<PGlite> {
  const dataDir = join(folder, 'pgdata')
  const marker = join(folder, 'pgdata.unfinished')
  if (existsSync(marker)) await rm(dataDir, { recursive: true, force: true })
  if (!existsSync(dataDir)) await writeFile(marker, '')
  const pglite = await startPglite({ dataDir })
  await rm(marker, { force: true })
  return pglite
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
