import PgBoss from 'pg-boss'
import type { Logger } from 'pino'
import { type Database, type Db, rowsOf, type StopListening, type Tx } from '../db/database.ts'
import { LEASE_SECONDS, Leases } from './leases.ts'

export interface JobPayloads {
  'confirm-step': { orderId: number }
  'cancel-unanswered-order': { orderId: number }
  'complete-order': { orderId: number }
  'accept-order': { orderId: number }
  'expire-order': { orderId: number }
  'reconcile-payment': { attemptId: number }
  'void-payment': { attemptId: number }
  'send-refund': { refundId: number }
  'book-courier': { orderId: number }
  'follow-courier': { bookingId: number }
  'cancel-courier': { bookingId: number }
  'send-tracking-link': { orderId: number }
  'push-to-staff': { orderId: number }
  'forget-expired': Record<string, never>
}
export type JobName = keyof JobPayloads

/** A job may run twice, early or late, so each handler looks at the present state before it acts. */
export type JobHandlers = { [Name in JobName]: (payload: JobPayloads[Name]) => Promise<void> }

const QUEUE_POLICIES = {
  'confirm-step': 'standard',
  'cancel-unanswered-order': 'standard',
  'complete-order': 'standard',
  'accept-order': 'standard',
  'expire-order': 'standard',
  'reconcile-payment': 'standard',
  'void-payment': 'standard',
  'send-refund': 'standard',
  'book-courier': 'standard',
  'follow-courier': 'standard',
  'cancel-courier': 'standard',
  'send-tracking-link': 'standard',
  'push-to-staff': 'standard',
  // At most one waits, however many servers ask for it.
  'forget-expired': 'short',
} as const satisfies Record<JobName, PgBoss.QueuePolicy>
const JOB_NAMES = Object.keys(QUEUE_POLICIES) as JobName[]

const DUE_CHANNEL = 'etalase_jobs'
const POLL_MS = 2000
const BATCH_SIZE = 50
/** In each queue. Enough that a few calls to a slow provider leave room, and too few to take every connection. */
const AT_ONCE = 5
/** A job survives a database outage of hours, a server killed while running it, and a shop shut for a year. */
const DURABILITY = {
  retryLimit: 12,
  retryDelay: 5,
  retryBackoff: true,
  expireInSeconds: LEASE_SECONDS,
  retentionDays: 400,
}

/** Those that have yet to finish, with the time at which each is due. */
export function waitingJobs(db: Db): Promise<{ name: string; payload: unknown; at: number }[]> {
  return rowsOf(
    db,
    `select name, data as payload, round(extract(epoch from start_after) * 1000)::float8 as at
     from pgboss.job where state in ('created', 'retry', 'active') order by start_after, name, data::text`,
  )
}

export class JobQueue {
  readonly #boss: PgBoss
  readonly #db: Database
  readonly #log: Logger
  readonly #leases: Leases
  readonly #clock: () => number
  /** The queues to look at next. */
  readonly #awake = new Set<JobName>()
  /** The queues that may have more due than there was room for. */
  readonly #behind = new Set<JobName>()
  readonly #running = new Map<Promise<void>, JobName>()
  #stopListening: StopListening | undefined
  #timer: NodeJS.Timeout | undefined
  #starting: Promise<void> | undefined
  #isWorking = false

  private constructor(boss: PgBoss, db: Database, log: Logger, clock: () => number) {
    this.#boss = boss
    this.#db = db
    this.#log = log
    this.#leases = new Leases(boss, db, log)
    this.#clock = clock
  }

  static async open(db: Database, log: Logger, clock: () => number): Promise<JobQueue> {
    const boss = new PgBoss({ db, schedule: false })
    boss.on('error', (error) => log.error({ err: error }, 'job queue failed'))
    await boss.start()
    for (const name of JOB_NAMES) await boss.createQueue(name, { name, policy: QUEUE_POLICIES[name] })
    return new JobQueue(boss, db, log, clock)
  }

  /** The job is stored by the caller's transaction, so it exists exactly when the change that needs it does. */
  async enqueue<Name extends JobName>(
    tx: Tx,
    name: Name,
    payload: JobPayloads[Name],
    at: number,
  ): Promise<void> {
    const db = { executeSql: (text: string, values: unknown[]) => tx.executePrepared(text, values) }
    const id = await this.#boss.send(name, payload, { ...DURABILITY, startAfter: new Date(at), db })
    if (id === null && QUEUE_POLICIES[name] === 'standard') throw new Error(`There is no queue named ${name}`)
    if (at <= this.#clock()) await tx.executeSql('select pg_notify($1, $2)', [DUE_CHANNEL, name])
  }

  /**
   * Until closed, starts a job that is due as soon as it is committed, and polls for the rest. `boss.work` is not
   * used because it leaves the call that completes a job unawaited, and that would end the process if the database
   * dropped at the wrong moment.
   */
  async work(handlers: JobHandlers): Promise<void> {
    const wake = (names: JobName[]): void => this.#wake(names, handlers)
    this.#isWorking = true
    this.#stopListening = await this.#db.listen(DUE_CHANNEL, {
      onMessage: (due) => wake(JOB_NAMES.filter((name) => name === due)),
      onResume: () => wake(JOB_NAMES),
    })
    this.#timer = setInterval(() => wake(JOB_NAMES), POLL_MS)
    this.#leases.start()
  }

  /** Runs one batch from each queue, a job at a time. */
  async runDue(handlers: JobHandlers): Promise<void> {
    for (const name of JOB_NAMES) {
      for (const job of await this.#boss.fetch<never>(name, { batchSize: BATCH_SIZE }))
        await this.#run(name, job, handlers)
    }
  }

  async close(): Promise<void> {
    this.#isWorking = false
    clearInterval(this.#timer)
    await this.#stopListening?.()
    this.#awake.clear()
    await this.#starting
    await Promise.all(this.#running.keys())
    await this.#leases.stop()
    await this.#boss.stop({ graceful: false })
  }

  #wake(names: JobName[], handlers: JobHandlers): void {
    if (!this.#isWorking) return
    for (const name of names) this.#awake.add(name)
    this.#starting ??= this.#logFailure(this.#startAwake(handlers)).finally(() => {
      this.#starting = undefined
      if (this.#awake.size > 0) this.#wake([], handlers)
    })
  }

  /** It waits for no job, so a provider that hangs holds up only those that call it. */
  async #startAwake(handlers: JobHandlers): Promise<void> {
    for (const name of this.#awake) {
      this.#awake.delete(name)
      const room = AT_ONCE - [...this.#running.values()].filter((queue) => queue === name).length
      const jobs = room > 0 ? await this.#boss.fetch<never>(name, { batchSize: room }) : []
      if (jobs.length === room) this.#behind.add(name)
      for (const job of jobs) {
        const run: Promise<void> = this.#logFailure(this.#run(name, job, handlers)).finally(() => {
          this.#running.delete(run)
          if (this.#behind.delete(name)) this.#wake([name], handlers)
        })
        this.#running.set(run, name)
      }
    }
  }

  async #run(name: JobName, job: PgBoss.Job<never>, handlers: JobHandlers): Promise<void> {
    try {
      await this.#leases.hold(job, handlers[name](job.data))
      await this.#boss.complete(name, job.id)
    } catch (error) {
      this.#log.error({ err: error, job: name }, 'job failed')
      await this.#boss.fail(name, job.id)
    }
  }

  #logFailure(work: Promise<void>): Promise<void> {
    return work.catch((error: unknown) => this.#log.error({ err: error }, 'job queue failed'))
  }
}
