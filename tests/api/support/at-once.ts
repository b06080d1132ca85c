import pg from 'pg'
import { vi } from 'vitest'
import type { TestServer } from './server.ts'

/**
 * Starts the tasks together. On PostgreSQL the table's rows stay locked until every task waits on a connection of
 * its own, so the race happens every time. The embedded database runs them in turn.
 */
export async function atOnce<Result>(
  server: TestServer,
  table: string,
  tasks: (() => Promise<Result>)[],
): Promise<Result[]> {
  const run = (): Promise<Result[]> => Promise.all(tasks.map((start) => start()))
  if (!server.database.url) return run()

  const gate = new pg.Client(server.database.url)
  await gate.connect()
  await gate.query(`begin; select from ${table} for update`)
  const results = run()
  try {
    await vi.waitUntil(async () => {
      const { rowCount } = await gate.query(`
        select from pg_stat_activity where datname = current_database() and wait_event_type = 'Lock'`)
      await gate.query('select pg_stat_clear_snapshot()')
      return rowCount === tasks.length
    }, 30_000)
  } finally {
    await gate.end()
  }
  return results
}
