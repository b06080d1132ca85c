import { existsSync, readdirSync } from 'node:fs'
import { rename, rm, writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import type { PGlite } from '@electric-sql/pglite'
import { reasonOf, SetupError } from '../setup-error.ts'
import { type Copy, copyFolderIn, readCopy } from './flushed-copy/copy.ts'
import { CopyWriter } from './flushed-copy/copy-writer.ts'
import { findDamage } from './flushed-copy/find-damage.ts'
import { keepCopy } from './flushed-copy/keep-copy.ts'
import { rebuild } from './flushed-copy/rebuild.ts'

type Start = (dataDir: string) => Promise<PGlite>

export interface OpenFolder {
  pglite: PGlite
  close: () => Promise<void>
}

const dataDirIn = (folder: string): string => join(folder, 'pgdata')
const warn = (sentence: string): void => console.error(`etalase: ${sentence}`)

/** Starts the database in a locked folder, from its flushed copy if need be, and keeps that copy up to date. */
export async function openDataFolder(folder: string, start: Start): Promise<OpenFolder> {
  const copy = readCopy(copyFolderIn(folder))
  const pglite = await (copy ? startOrRecover(folder, copy, start) : startWithoutCopy(folder, start))
  const writer = new CopyWriter(dataDirIn(folder), copyFolderIn(folder), copy)
  return { pglite, close: await keepCopy(pglite, writer, warn) }
}

/** A new folder, one from before there were copies, or one whose copy is damaged. */
async function startWithoutCopy(folder: string, start: Start): Promise<PGlite> {
  const dataDir = dataDirIn(folder)
  const hadCopy = existsSync(copyFolderIn(folder))
  // A first start that was killed leaves half a database, which the marker tells from a real one.
  const marker = join(folder, 'pgdata.unfinished')
  if (existsSync(marker) && !hadCopy) await rm(dataDir, { recursive: true, force: true })

  const isNew = !hadCopy && (!existsSync(dataDir) || readdirSync(dataDir).length === 0)
  if (isNew) await writeFile(marker, '')
  // Without this file, PGlite would make an empty database over whatever is there.
  else if (!existsSync(join(dataDir, 'PG_VERSION'))) throw beyondRepair(folder, 'PG_VERSION is missing')
  const pglite = await start(dataDir).catch((error: unknown) => {
    throw isNew ? error : beyondRepair(folder, reasonOf(error))
  })
  await rm(marker, { force: true })
  return pglite
}

async function startOrRecover(folder: string, copy: Copy, start: Start): Promise<PGlite> {
  const dataDir = dataDirIn(folder)
  let damage = existsSync(dataDir) ? findDamage(dataDir, copy) : 'pgdata is missing'
  try {
    if (!damage) return await start(dataDir)
  } catch {
    damage = 'it does not open'
  }

  // Nothing is moved until its replacement is known to open.
  const rebuilt = join(folder, 'pgdata.rebuilding')
  try {
    await rebuild(copy, dataDir, rebuilt, async () => (await start(rebuilt)).close())
  } catch (error) {
    await rm(rebuilt, { recursive: true, force: true })
    throw beyondRepair(folder, `${damage}; ${reasonOf(error)}`)
  }
  const aside =
    existsSync(dataDir) && join(folder, `pgdata.damaged-${new Date().toISOString().replaceAll(':', '')}`)
  if (aside) await rename(dataDir, aside)
  await rename(rebuilt, dataDir)
  warn(
    `The database in ${folder} is damaged (${damage}). Starting from its flushed copy of ${new Date(copy.takenAt).toISOString()}; changes after that may be lost.${aside ? ` The damaged folder is kept as ${aside}.` : ''}`,
  )
  return start(dataDir)
}

function beyondRepair(folder: string, damage: string): SetupError {
  return new SetupError(
    `The database in ${folder} (ETALASE_DATA) cannot be opened (${damage}), and no flushed copy can replace it. Nothing has been removed. Restore a backup into another folder.`,
  )
}
