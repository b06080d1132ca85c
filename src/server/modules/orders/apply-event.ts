import { desc, eq, type SQL } from 'drizzle-orm'
import {
  type Actor,
  nextState,
  ORDER_STATES,
  type OrderEvent,
  type OrderState,
} from '../../../domain/order-states.ts'
import type { Tx } from '../../db/database.ts'
import { ApiError } from '../../http/api-error.ts'
import { changeSoldCounts } from '../catalog/sold-counts.ts'
import type { JobQueue } from '../jobs/job-queue.ts'
import { settleStock } from '../stock/ledger.ts'
import { COMPLETE_AFTER } from './deadlines.ts'
import type { OrderRow } from './find-orders.ts'
import { factsOf, isHandedOver } from './states.ts'
import { orderLines, orderLogs, orders } from './tables.ts'

export interface Happening {
  event: OrderEvent
  actor: Actor
  at: number
  staffName?: string
  reason?: string
  /** On cancelling: put back units that were already deducted. */
  restock?: boolean
}

/** `repeated` is the very event that brought the order to where it is. */
export type Outcome = 'moved' | 'repeated' | 'refused'

/** The only way that an order changes state. Its row is locked, so events on one order take turns. */
export async function applyEvent(
  tx: Tx,
  jobs: JobQueue,
  which: SQL | undefined,
  happening: Happening,
): Promise<Outcome> {
  const { event, actor, at, staffName, reason } = happening
  const [order] = await tx.select().from(orders).where(which).for('no key update')
  if (!order) throw new ApiError('ORDER_NOT_FOUND')
  const state = nextState(factsOf(order), event, actor)
  if (!state) return (await lastEvent(tx, order.id)) === event ? 'repeated' : 'refused'

  const movedAt = new Date(at)
  const takesCash = isHandedOver(state) && order.paymentMethod === 'cash'
  await tx
    .update(orders)
    .set({ state, movedAt, paidAt: order.paidAt ?? (takesCash ? movedAt : null) })
    .where(eq(orders.id, order.id))
  await tx
    .insert(orderLogs)
    .values({ orderId: order.id, event, state, actor, staffName, reason, at: movedAt })
  await followWithStock(tx, order, state, happening)
  if (isHandedOver(state))
    await jobs.enqueue(tx, 'complete-order', { orderId: order.id }, at + COMPLETE_AFTER)
  return 'moved'
}

async function lastEvent(tx: Tx, orderId: number): Promise<string | undefined> {
  const [log] = await tx
    .select()
    .from(orderLogs)
    .where(eq(orderLogs.orderId, orderId))
    .orderBy(desc(orderLogs.id))
    .limit(1)
  return log?.event
}

async function followWithStock(
  tx: Tx,
  order: OrderRow,
  state: OrderState,
  { at, restock }: Happening,
): Promise<void> {
  const from = ORDER_STATES[order.state].stock
  const to = ORDER_STATES[state].stock
  if (from === to) return
  if (to === 'deducted') {
    await settleStock(tx, order, 'sale', at)
    await countAsSold(tx, order.id, 1)
  } else if (from === 'held') {
    await settleStock(tx, order, 'release', at)
  } else {
    if (restock) await settleStock(tx, order, 'restock', at)
    await countAsSold(tx, order.id, -1)
  }
}

async function countAsSold(tx: Tx, orderId: number, sign: 1 | -1): Promise<void> {
  const changes = new Map<number, number>()
  for (const { parts, quantity } of await tx
    .select()
    .from(orderLines)
    .where(eq(orderLines.orderId, orderId))) {
    for (const { productId, units } of parts) {
      changes.set(productId, (changes.get(productId) ?? 0) + sign * units * quantity)
    }
  }
  await changeSoldCounts(tx, changes)
}
