import { dirname, join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { type MigrationMeta, readMigrationFiles } from 'drizzle-orm/migrator'
import { reasonOf, SetupError } from '../setup-error.ts'
import { type Database, type Db, rowsOf, type Tx } from './database.ts'

/** Beside this file in the source, and beside the bundle in a build. */
const migrationsFolder = join(dirname(fileURLToPath(import.meta.url)), 'migrations')

export function readMigrations(): MigrationMeta[] {
  return readMigrationFiles({ migrationsFolder })
}

/** Applies drizzle-kit's SQL files in one transaction, the same way on either database. */
export async function migrate(db: Database): Promise<void> {
  try {
    await db.transact((tx) => applyMigrations(tx, readMigrations()))
  } catch (error) {
    throw new SetupError(`Cannot bring the database up to date: ${reasonOf(error)}.`)
  }
}

export async function applyMigrations(tx: Tx, migrations: MigrationMeta[]): Promise<void> {
  await tx.executeSql(
    'create table if not exists migrations (number integer primary key, hash text not null)',
  )
  const applied = await migrationsApplied(tx)
  if (applied > migrations.length) throw new Error('it was last used by a newer version of etalase')
  for (const [number, { sql, hash }] of migrations.entries()) {
    if (number < applied) continue
    await tx.executeSql(sql.join('\n'))
    await tx.executeSql('insert into migrations values ($1, $2)', [number, hash])
  }
}

export async function migrationsApplied(db: Db): Promise<number> {
  const isSetUp = (await rowsOf(db, "select 1 where to_regclass('migrations') is not null")).length > 0
  return isSetUp ? (await rowsOf(db, 'select number from migrations')).length : 0
}
