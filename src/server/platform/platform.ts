import type { Logger } from 'pino'
import type { Database } from './db/database.ts'
import { JobQueue } from './jobs/job-queue.ts'

/** Milliseconds since the epoch. */
export type Clock = () => number

export interface Platform {
  db: Database
  jobs: JobQueue
  clock: Clock
  log: Logger
  secret: string
}
