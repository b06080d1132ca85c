import { existsSync } from 'node:fs'
import type { Socket } from 'node:net'
import { join } from 'node:path'
import type { Duplex, Writable } from 'node:stream'
import { pipeline } from 'node:stream/promises'
import { examine } from '../../modules/reports/index.ts'
import type { Config, Services } from '../../modules/services.ts'
import type { Database } from '../../platform/db/database.ts'
import { copyFolderIn } from '../../platform/db/flushed-copy/copy.ts'
import { callFolderHolder } from '../../platform/db/folder-lock.ts'
import { migrationsApplied, readMigrations } from '../../platform/db/migrate.ts'
import { openDatabase } from '../../platform/db/open-database.ts'
import { codeOf, SetupError } from '../../platform/setup-error.ts'
import { writeBackup } from '../backup/write-backup.ts'

/** Reads that may be made while a shop trades. An embedded database has one process, so that one is asked. */
const ERRANDS = {
  backup: writeBackup,
  async doctor(db: Database, out: Writable): Promise<void> {
    if ((await migrationsApplied(db)) !== readMigrations().length)
      throw new SetupError(
        'The database was last used by another version of etalase. Check it with that one.',
      )
    await pipeline([JSON.stringify(await examine(db))], out)
  },
}
type Errand = keyof typeof ERRANDS

/** A holder that fails half way just hangs up, so the caller must check that what it got is whole. */
export async function runErrand(config: Config, errand: Errand, out: Writable): Promise<void> {
  if (!config.databaseUrl) {
    if (![join(config.dataFolder, 'pgdata'), copyFolderIn(config.dataFolder)].some(existsSync))
      throw new SetupError(`There is no data in ${config.dataFolder}. Set ETALASE_DATA or DATABASE_URL.`)
    const holder = await callFolderHolder(config.dataFolder)
    if (holder) return ask(holder, errand, out)
  }
  const db = await openDatabase(config)
  try {
    if ((await migrationsApplied(db)) === 0) throw new SetupError('That database holds no etalase data.')
    await ERRANDS[errand](db, out)
  } finally {
    await db.close()
  }
}

async function ask(holder: Socket, errand: Errand, out: Writable): Promise<void> {
  try {
    await pipeline(holder.end(errand), out)
    if (holder.bytesRead > 0) return
  } catch (error) {
    if (!['EPIPE', 'ECONNRESET'].includes(codeOf(error) ?? '')) throw error
  }
  throw new SetupError(
    'The etalase process that holds the data folder hung up. Try again if it was starting or stopping, or else see its log.',
  )
}

export function answerErrands({ db, log }: Services): void {
  async function answer(caller: Duplex): Promise<void> {
    let asked = ''
    for await (const part of caller.iterator({ destroyOnReturn: false })) asked += String(part)
    if (Object.hasOwn(ERRANDS, asked)) await ERRANDS[asked as Errand](db, caller)
  }
  db.onCaller?.((caller) => {
    answer(caller)
      .catch((error: unknown) => log.error({ err: error }, 'errand failed'))
      .finally(() => caller.destroy())
  })
}
