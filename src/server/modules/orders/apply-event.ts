import { and, desc, eq, notInArray, type SQL } from 'drizzle-orm'
import { type Actor, nextState, type OrderEvent, type OrderState } from '../../../domain/order-states.ts'
import { readyAt } from '../../../domain/ready-time.ts'
import { onlyRow, type Tx } from '../../db/database.ts'
import { ApiError } from '../../http/api-error.ts'
import { followWithCourier } from '../couriers/follow-order.ts'
import type { JobQueue } from '../jobs/job-queue.ts'
import type { Outlet } from '../outlets/outlets.ts'
import { outlets } from '../outlets/tables.ts'
import { followWithPayments } from '../payments/follow-order.ts'
import { followWithPoints } from '../points/ledger.ts'
import { announceOrder } from '../realtime/announce.ts'
import { COMPLETE_AFTER } from './deadlines.ts'
import type { OrderRow } from './find-orders.ts'
import { followWithStock } from './follow-with-stock.ts'
import { reachOutlet } from './reach-outlet.ts'
import { factsOf, isHandedOver } from './states.ts'
import { orderLogs, orders, SIDE_STEPS } from './tables.ts'

export interface Happening {
  event: OrderEvent
  actor: Actor
  at: number
  staffId?: number
  staffName?: string
  reason?: string
  /** On cancelling: put back units that were already deducted. */
  restock?: boolean
}

/** `repeated` is the very event that brought the order to where it is. */
type Outcome = 'moved' | 'repeated' | 'refused'

/** The only way that an order changes state. Its row is locked, so events on one order take turns. */
export async function applyEvent(
  tx: Tx,
  jobs: JobQueue,
  which: SQL | undefined,
  happening: Happening,
): Promise<Outcome> {
  const { event, actor, at, staffId, staffName, reason } = happening
  const [order] = await tx.select().from(orders).where(which).for('no key update')
  if (!order) throw new ApiError('ORDER_NOT_FOUND')
  const state = nextState(factsOf(order), event, actor)
  if (!state) return (await lastEvent(tx, order.id)) === event ? 'repeated' : 'refused'

  const outlet = onlyRow(await tx.select().from(outlets).where(eq(outlets.id, order.outletId)))
  await tx
    .update(orders)
    .set(changesTo(order, outlet, state, happening))
    .where(eq(orders.id, order.id))
  await tx
    .insert(orderLogs)
    .values({ orderId: order.id, event, state, actor, staffId, staffName, reason, at: new Date(at) })

  await followWithStock(tx, order, state, happening)
  await followWithPoints(tx, order, state, at)
  await followWithPayments(tx, jobs, order, state, happening)
  await followWithCourier(tx, jobs, order, state, happening)
  if (state === 'waiting_confirmation_resto') await reachOutlet(tx, jobs, order.id, outlet, at)
  if (isHandedOver(state))
    await jobs.enqueue(tx, 'complete-order', { orderId: order.id }, at + COMPLETE_AFTER)
  await announceOrder(tx, order.id)
  return 'moved'
}

function changesTo(
  order: OrderRow,
  outlet: Outlet,
  state: OrderState,
  { event, at }: Happening,
): Partial<OrderRow> {
  const movedAt = new Date(at)
  const isPaidNow = event === 'pay' || (isHandedOver(state) && order.paymentMethod === 'CD')
  const startsWork = state === 'waiting_confirmation_resto' || state === 'processed'
  const estimate = Math.max(readyAt(outlet, at) ?? at, order.pickUpAt?.getTime() ?? 0)
  return {
    state,
    movedAt,
    paidAt: order.paidAt ?? (isPaidNow ? movedAt : null),
    ...(event === 'change_to_cash' && { paymentMethod: 'CD' }),
    ...(startsWork && { readyAt: new Date(estimate) }),
  }
}

async function lastEvent(tx: Tx, orderId: number): Promise<string | undefined> {
  const [log] = await tx
    .select()
    .from(orderLogs)
    .where(and(eq(orderLogs.orderId, orderId), notInArray(orderLogs.event, [...SIDE_STEPS])))
    .orderBy(desc(orderLogs.id))
    .limit(1)
  return log?.event
}
