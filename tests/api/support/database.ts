import { randomUUID } from 'node:crypto'
import { existsSync } from 'node:fs'
import { mkdir, readFile, rename, writeFile } from 'node:fs/promises'
import { dirname, join } from 'node:path'
import pg from 'pg'
import type { Database } from '../../../src/server/platform/db/database.ts'
import { embeddedDatabase, startPglite } from '../../../src/server/platform/db/embedded.ts'
import { openPostgres } from '../../../src/server/platform/db/postgres.ts'
import { packageRoot } from '../../../src/server/platform/paths.ts'
import { sha256 } from '../../../src/server/platform/secrets/tokens.ts'

export const postgresUrl = process.env.TEST_DATABASE_URL

export const onPostgres = Boolean(postgresUrl)

export interface TestDatabase {
  /** Null when embedded. */
  url: string | null
  /** Each call sees the same data. On PostgreSQL it has connections of its own. */
  connect(): Promise<Database>
  /** Makes the database unreachable. */
  takeDown(): Promise<void>
  /** PostgreSQL only. */
  bringBack(): Promise<void>
  drop(): Promise<void>
}

/** An empty database: on the server that `TEST_DATABASE_URL` names, else in memory. */
export function createDatabase(): Promise<TestDatabase> {
  return postgresUrl ? createOnPostgres(postgresUrl) : createInMemory()
}

/** Empty, or a copy of the database at `templateUrl`, to which nothing may be connected. */
export async function createOnPostgres(
  serverUrl: string,
  templateUrl?: string,
): Promise<TestDatabase & { url: string }> {
  const name = `etalase_test_${randomUUID().slice(0, 8)}`
  const admin = new pg.Client(serverUrl)
  await admin.connect()
  const template = templateUrl ? new URL(templateUrl).pathname.slice(1) : 'default'
  await admin.query(`create database ${name} template ${template}`)
  const url = Object.assign(new URL(serverUrl), { pathname: name }).href
  return {
    url,
    connect: () => openPostgres(url),
    async takeDown() {
      await admin.query(`alter database ${name} allow_connections false`)
      await admin.query('select pg_terminate_backend(pid, 10000) from pg_stat_activity where datname = $1', [
        name,
      ])
    },
    async bringBack() {
      await admin.query(`alter database ${name} allow_connections true`)
    },
    async drop() {
      await admin.query(`drop database ${name} with (force)`)
      await admin.end()
    },
  }
}

export async function createInMemory(files?: Blob): Promise<TestDatabase> {
  const pglite = await startPglite({ loadDataDir: files ?? (await emptyCluster()) })
  const stop = async (): Promise<void> => {
    if (!pglite.closed) await pglite.close()
  }
  return {
    url: null,
    // Closing a connection must not lose data that lives only in memory.
    connect: async () => Object.assign(embeddedDatabase(pglite), { close: async () => {} }),
    takeDown: stop,
    bringBack: () => Promise.reject(new Error('An in-memory database cannot come back')),
    drop: stop,
  }
}

/** Making a cluster takes seconds and loading one does not, so the first test file keeps one for the rest. */
export async function emptyCluster(): Promise<Blob> {
  const modules = join(packageRoot(), 'node_modules')
  const version = sha256(await readFile(join(modules, '@electric-sql/pglite/package.json'))).slice(0, 12)
  const file = join(modules, '.cache', `pglite-${version}.tar`)
  if (!existsSync(file)) {
    const pglite = await startPglite()
    const dump = await pglite.dumpDataDir('none')
    await pglite.close()
    const unfinished = `${file}.${randomUUID()}`
    await mkdir(dirname(file), { recursive: true })
    await writeFile(unfinished, Buffer.from(await dump.arrayBuffer()))
    await rename(unfinished, file)
  }
  return new Blob([await readFile(file)])
}

/** Spares a data folder's first start the making of its cluster. */
export async function putEmptyClusterIn(folder: string): Promise<void> {
  await mkdir(folder, { recursive: true })
  await (await startPglite({ dataDir: join(folder, 'pgdata'), loadDataDir: await emptyCluster() })).close()
}
