import PgBoss from 'pg-boss'
import type { Logger } from 'pino'
import { type Database, type Db, rowsOf, type StopListening, type Tx } from '../db/database.ts'
import { currentShare, serving } from '../fairness/serving.ts'
import type { Job, JobHandlers, JobName, PayloadOf } from './job.ts'
import { LEASE_SECONDS, Leases } from './leases.ts'
import { takeJobs } from './take-jobs.ts'

const DUE_CHANNEL = 'etalase_jobs'
const POLL_MS = 2000
const BATCH_SIZE = 50
/** How often a run that throws is repeated, each time after twice as long. It outlasts hours of outage. */
const RETRIES = 12

/**
 * What `boss.send` would store after looking up the queue's defaults. A job survives a server killed while running it, and a shop shut
 * for a year. The conflict is with a `single` job that is already waiting.
 */
const INSERT_JOB = `
  insert into pgboss.job (name, data, start_after, retry_limit, policy, singleton_key, retry_delay, retry_backoff, expire_in, keep_until)
  values ($1, $2::text::jsonb, $3, $4, $5, $6, 5, true, '${LEASE_SECONDS} seconds', $3::timestamptz + interval '400 days')
  on conflict do nothing`

const DUE_QUEUES = "select distinct name from pgboss.job where state < 'active' and start_after < now()"

const policyOf = ({ single }: Job<never, never>): PgBoss.QueuePolicy => (single ? 'short' : 'standard')

/** Those that have yet to finish, with the time at which each is due. */
export function waitingJobs(
  db: Db,
  condition = 'true',
): Promise<{ name: string; payload: unknown; at: number }[]> {
  return rowsOf(
    db,
    `select name, data as payload, round(extract(epoch from start_after) * 1000)::float8 as at
     from pgboss.job where state in ('created', 'retry', 'active') and ${condition} order by start_after, name, data::text`,
  )
}

type JobRules = Record<JobName, Job<never, never>>

interface Worker {
  start(): void
  stop(): Promise<void>
}

export class JobQueue {
  readonly #rules: JobRules
  readonly #names: JobName[]
  readonly #boss: PgBoss
  readonly #db: Database
  readonly #log: Logger
  readonly #leases: Leases
  readonly #clock: () => number
  /** The queues to look at next. */
  readonly #awake = new Set<JobName>()
  /** The queues that may have more due than there was room for. */
  readonly #behind = new Set<JobName>()
  readonly #running = new Map<Promise<void>, { name: JobName; share: string }>()
  readonly #workers: Worker[] = []
  #stopListening: StopListening | undefined
  #timer: NodeJS.Timeout | undefined
  #polling: Promise<void> | undefined
  #starting: Promise<void> | undefined
  #isWorking = false

  private constructor(boss: PgBoss, db: Database, log: Logger, clock: () => number, rules: JobRules) {
    this.#rules = rules
    this.#names = Object.keys(rules) as JobName[]
    this.#boss = boss
    this.#db = db
    this.#log = log
    this.#leases = new Leases(boss, db, log)
    this.#clock = clock
  }

  static async open(db: Database, log: Logger, clock: () => number, rules: JobRules): Promise<JobQueue> {
    const boss = new PgBoss({ db, schedule: false })
    boss.on('error', (error) => log.error({ err: error }, 'job queue failed'))
    await boss.start()
    for (const [name, rule] of Object.entries(rules))
      await boss.createQueue(name, { name, policy: policyOf(rule) })
    return new JobQueue(boss, db, log, clock, rules)
  }

  /** The job is stored by the caller's transaction, so it exists exactly when the change that needs it does. */
  async enqueue<Name extends JobName>(
    tx: Tx,
    name: Name,
    payload: PayloadOf<Name>,
    at: number,
  ): Promise<void> {
    const rule = this.#rules[name]
    const share = (!rule.single && currentShare()) || null
    const job = [name, JSON.stringify(payload), new Date(at).toISOString(), RETRIES, policyOf(rule), share]
    await tx.send(INSERT_JOB, job)
    if (at <= this.#clock()) await tx.send('select pg_notify($1, $2)', [DUE_CHANNEL, name])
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
      onMessage: (due) => wake(this.#names.filter((name) => name === due)),
      onResume: () => wake(this.#names),
    })
    this.#timer = setInterval(() => {
      this.#polling ??= this.#dueQueues()
        .then(wake)
        .finally(() => (this.#polling = undefined))
    }, POLL_MS)
    this.#leases.start()
  }

  /** Runs one batch from each queue, a job at a time. */
  async runDue(handlers: JobHandlers): Promise<void> {
    let due = await this.#dueQueues()
    for (const name of this.#names) {
      if (!due.includes(name)) continue
      for (const job of await this.#boss.fetch<never>(name, { batchSize: BATCH_SIZE }))
        await this.#run(name, job, handlers)
      due = await this.#dueQueues()
    }
  }

  /** For background work that has a queue of its own. It is stopped when this one is closed. */
  runBeside(worker: Worker): void {
    this.#workers.push(worker)
    worker.start()
  }

  async close(): Promise<void> {
    this.#isWorking = false
    clearInterval(this.#timer)
    for (const worker of this.#workers.splice(0)) await worker.stop()
    await this.#stopListening?.()
    this.#awake.clear()
    await this.#polling
    await this.#starting
    await Promise.all(this.#running.keys())
    await this.#leases.stop()
    await this.#boss.stop({ graceful: false })
  }

  /** One statement spares asking each queue in turn. If it fails, any of them may have a job. */
  async #dueQueues(): Promise<JobName[]> {
    try {
      const rows = (await this.#db.executePrepared(DUE_QUEUES, [])).rows as { name: string }[]
      return this.#names.filter((name) => rows.some((row) => row.name === name))
    } catch {
      return this.#names
    }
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
      const running = [...this.#running.values()].flatMap((run) => (run.name === name ? run.share : []))
      // A job that ends while this is asked leaves room that the answer did not count.
      this.#behind.add(name)
      const { jobs, isFull } = await serving('', () => takeJobs(this.#db, name, running))
      if (!isFull) this.#behind.delete(name)
      for (const job of jobs) {
        const work = serving(job.share, () => this.#run(name, job, handlers))
        const run: Promise<void> = this.#logFailure(work).finally(() => {
          this.#running.delete(run)
          if (this.#behind.delete(name)) this.#wake([name], handlers)
        })
        this.#running.set(run, { name, share: job.share })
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
