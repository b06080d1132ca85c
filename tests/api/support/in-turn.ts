import pg from 'pg'
import { vi } from 'vitest'
import type { TestServer } from './server.ts'

/** Where a transaction can be stopped with its work half done. Each is a statement that takes a lock it needs. */
export const POINTS = {
  /** The order has been read, judged and changed. */
  beforeLoggingTheStep: 'lock table order_logs in exclusive mode',
  /** The cart has been checked and priced, with its stock, voucher and points. */
  beforeSavingTheLines: 'lock table order_lines in exclusive mode',
  /** Staff have made their whole change. */
  beforeRecordingTheAction: 'lock table activity in exclusive mode',
}

/**
 * PostgreSQL only. Starts each task once all before it have ended or are seen waiting for a lock, and lets go of
 * `point` when the last has. So the first stops at that point, and the others arrive while it is there.
 */
export async function inTurn<Result>(
  server: TestServer,
  point: string,
  tasks: (() => Promise<Result>)[],
): Promise<Result[]> {
  const gate = new pg.Client(server.database.url!)
  await gate.connect()
  const results: Promise<Result>[] = []
  let unfinished = 0
  async function waiting(): Promise<number | null> {
    await gate.query('select pg_stat_clear_snapshot()')
    const { rowCount } = await gate.query(`
      select from pg_locks join pg_stat_activity using (pid) where datname = current_database() and not granted`)
    return rowCount
  }
  try {
    await gate.query(`begin; ${point}`)
    for (const start of tasks) {
      unfinished++
      results.push(start().finally(() => unfinished--))
      await vi.waitUntil(async () => (await waiting()) === unfinished, { timeout: 30_000, interval: 5 })
      if (unfinished === 0) throw new Error(`The first task never came to "${point}"`)
    }
  } finally {
    await gate.end()
  }
  return Promise.all(results)
}
