import type { Logger } from 'pino'
import type { Config } from '../app/config.ts'
import type { Database } from '../platform/db/database.ts'
import { migrate } from '../platform/db/migrate.ts'
import { JobQueue } from '../platform/jobs/job-queue.ts'
import { keptSecret } from '../platform/secrets/kept-secret.ts'

/** Milliseconds since the epoch. */
export type Clock = () => number

/** What the modules share. Nothing else in the server holds state. */
export interface Services {
  config: Config
  db: Database
  jobs: JobQueue
  clock: Clock
  log: Logger
  secret: string
}

/** Brings the database up to date. Servers that start together take turns. */
export async function prepareServices(given: Omit<Services, 'jobs' | 'secret'>): Promise<Services> {
  const { config, db, log } = given
  return db.exclusively(async () => {
    await migrate(db)
    const secret = config.secret ?? (await keptSecret(db))
    return { ...given, secret, jobs: await JobQueue.open(db, log, given.clock) }
  })
}
