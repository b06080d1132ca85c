import { and, asc, eq, getTableColumns, inArray, notInArray, sql, type SQL } from 'drizzle-orm'
import type { Db, Tx } from '../../platform/db/database.ts'
import { nestedRows } from '../../platform/db/nested-rows.ts'
import type { StaffMember } from '../identity/index.ts'
import { announceOrder } from './announce.ts'
import { openBillOf } from './bills.ts'
import type { OrderLine, OrderRow } from './find-orders.ts'
import { asStaffSeeIt } from './held-step.ts'
import { orderLines, orderLogs, orders } from './tables.ts'

/** An order at a table. */
export interface Round extends OrderRow {
  lines: OrderLine[]
  servedAt: Date | null
}

export function roundsOfSittings(sittingIds: number[]): SQL | undefined {
  return and(inArray(orders.sittingId, sittingIds), eq(orders.isBill, false))
}

/** Oldest first. */
export function findRounds(db: Db, sittingIds: number[]): Promise<Round[]> {
  const served = db
    .select({ at: sql`min(${orderLogs.at})` })
    .from(orderLogs)
    .where(and(eq(orderLogs.orderId, orders.id), eq(orderLogs.event, 'hand_over')))
  return db
    .select({
      ...getTableColumns(orders),
      lines: nestedRows(orderLines, eq(orderLines.orderId, orders.id), orderLines.position),
      servedAt: sql<Date | null>`(${served})`.mapWith(orderLogs.at),
    })
    .from(orders)
    .where(roundsOfSittings(sittingIds))
    .orderBy(asc(orders.id))
}

/** With any held step shown as taken. */
export async function findRoundsForStaff(db: Db, sittingIds: number[]): Promise<Round[]> {
  return (await findRounds(db, sittingIds)).map((round) => asStaffSeeIt({ ...round, logs: [] }))
}

/** Finished orders keep the name of the table that they were served at. */
export async function renameTableOn(tx: Tx, sittingId: number, tableName: string): Promise<void> {
  // A bill is locked before its rounds.
  await tx.select({ id: orders.id }).from(orders).where(openBillOf(sittingId)).for('no key update')
  const renamed = await tx
    .update(orders)
    .set({ tableName })
    .where(and(eq(orders.sittingId, sittingId), notInArray(orders.state, ['completed', 'cancelled'])))
    .returning({ id: orders.id })
  for (const { id } of renamed) await announceOrder(tx, id)
}

/** Notes a party's move on the rounds that may have a ticket and are not served, and gives their ids. They must be locked. */
export async function recordTableMove(
  tx: Tx,
  sittingId: number,
  staff: StaffMember,
  now: number,
): Promise<number[]> {
  const rounds = await tx
    .select({ orderId: orders.id, state: orders.state })
    .from(orders)
    .where(and(roundsOfSittings([sittingId]), inArray(orders.state, ['processed', 'ready_to_serve'])))
    .orderBy(orders.id)
  const log = { event: 'move_table', actor: 'staff', staffId: staff.id, staffName: staff.name } as const
  for (const round of rounds) await tx.insert(orderLogs).values({ ...round, ...log, at: new Date(now) })
  return rounds.map(({ orderId }) => orderId)
}
