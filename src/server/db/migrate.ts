import { dirname, join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { readMigrationFiles } from 'drizzle-orm/migrator'
import { reasonOf, SetupError } from '../setup-error.ts'
import type { Database } from './database.ts'

/** Beside this file in the source, and beside the bundle in a build. */
const migrationsFolder = join(dirname(fileURLToPath(import.meta.url)), 'migrations')

/** Applies drizzle-kit's SQL files in one transaction, the same way on either database. */
export async function migrate(db: Database): Promise<void> {
  const migrations = readMigrationFiles({ migrationsFolder })
  try {
    await db.transact(async (tx) => {
      await tx.executeSql(
        'create table if not exists migrations (number integer primary key, hash text not null)',
      )
      const applied = (await tx.executeSql('select number from migrations')).rows.length
      if (applied > migrations.length) throw new Error('it was last used by a newer version of etalase')
      for (const [number, { sql, hash }] of migrations.entries()) {
        if (number < applied) continue
        await tx.executeSql(sql.join('\n'))
        await tx.executeSql('insert into migrations values ($1, $2)', [number, hash])
      }
    })
  } catch (error) {
    throw new SetupError(`Cannot bring the database up to date: ${reasonOf(error)}.`)
  }
}
