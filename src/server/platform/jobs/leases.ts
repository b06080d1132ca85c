import type PgBoss from 'pg-boss'
import type { Logger } from 'pino'
import type { Db } from '../db/database.ts'

/** How long a running job stays with a server that gives no sign of life. */
export const LEASE_SECONDS = 20
const TEND_MS = 3000

/**
 * Keeps this server's jobs its own however long they take, and frees those of a server that has died. pg-boss by
 * itself looks every two minutes from its start, which a server that keeps dying never reaches.
 */
export class Leases {
  readonly #boss: PgBoss
  readonly #db: Db
  readonly #log: Logger
  /** The queue of each job, by its id. */
  readonly #held = new Map<string, string>()
  #timer: NodeJS.Timeout | undefined
  #tending: Promise<void> | undefined

  constructor(boss: PgBoss, db: Db, log: Logger) {
    this.#boss = boss
    this.#db = db
    this.#log = log
  }

  start(): void {
    this.#timer = setInterval(() => {
      this.#tending ??= this.#tend()
        .catch((error: unknown) => this.#log.error({ err: error }, 'job queue failed'))
        .finally(() => (this.#tending = undefined))
    }, TEND_MS)
  }

  async stop(): Promise<void> {
    clearInterval(this.#timer)
    await this.#tending
  }

  hold({ id, name }: PgBoss.Job<unknown>, work: Promise<void>): Promise<void> {
    this.#held.set(id, name)
    return work.finally(() => this.#held.delete(id))
  }

  async #tend(): Promise<void> {
    if (this.#held.size > 0) {
      await this.#db.executeSql(
        `update pgboss.job set started_on = now()
         where name = any($1::text[]) and id = any($2::uuid[]) and state = 'active'`,
        [[...this.#held.values()], [...this.#held.keys()]],
      )
    }
    await this.#boss.expire()
  }
}
