import { mkdtemp, rm } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { onTestFinished } from 'vitest'
import { createOnPostgres, postgresUrl, putEmptyClusterIn } from '../../api/support/database.ts'
import type { Variables } from './run.ts'

/** An empty database for commands. The embedded one takes seconds to open, so it is PostgreSQL if the run has one. */
export async function emptyData(): Promise<Variables> {
  if (postgresUrl) {
    const database = await createOnPostgres(postgresUrl)
    onTestFinished(() => database.drop())
    return { DATABASE_URL: database.url }
  }
  const folder = await mkdtemp(join(tmpdir(), 'etalase-data-'))
  onTestFinished(() => rm(folder, { recursive: true }))
  await putEmptyClusterIn(folder)
  return { ETALASE_DATA: folder }
}
