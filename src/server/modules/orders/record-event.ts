import { and, desc, eq, notInArray, type SQL } from 'drizzle-orm'
import {
  type Actor,
  nextState,
  type OrderEvent,
  type OrderState,
} from '../../../domain/orders/order-states.ts'
import { answerDeadline, earliestStart, promisedAt } from '../../../domain/orders/order-timing.ts'
import { onlyRow, type Tx } from '../../platform/db/database.ts'
import { ApiError } from '../../platform/http/api-error.ts'
import { followWithCourier } from '../fulfilment/couriers/follow-order.ts'
import type { JobQueue } from '../../platform/jobs/job-queue.ts'
import type { Outlet } from '../stores/outlets/outlets.ts'
import { outlets } from '../stores/outlets/tables.ts'
import { followWithPayments } from '../payments/follow-order.ts'
import { followWithPoints } from '../promotions/points/ledger.ts'
import { announceOrder } from './announce.ts'
import { COMPLETE_AFTER } from './deadlines.ts'
import type { OrderRow } from './find-orders.ts'
import { followWithStock } from '../inventory/follow-order.ts'
import { reachOutlet } from './reach-outlet.ts'
import { factsOf, isHandedOver, paidAtAfter } from './states.ts'
import { orderLogs, orders, SIDE_STEPS } from './tables.ts'

export interface OrderAction {
  event: OrderEvent
  actor: Actor
  at: number
  staffId?: number
  staffName?: string
  stepId?: string
  reason?: string
  /** On cancelling: put back units that were already deducted. */
  restock?: boolean
}

/** `repeated` is the very event that brought the order to where it is. */
type Outcome = 'moved' | 'repeated' | 'refused'

/** The only way that an order changes state. Its row is locked, so events on one order take turns. */
export async function recordOrderEvent(
  tx: Tx,
  jobs: JobQueue,
  which: SQL | undefined,
  action: OrderAction,
): Promise<Outcome> {
  const order = await confirmHeldStep(tx, jobs, which)
  const state = nextState(factsOf(order), action.event, action.actor)
  if (!state) return (await lastEvent(tx, order.id)) === action.event ? 'repeated' : 'refused'
  await enterState(tx, jobs, order, state, action)
  return 'moved'
}

/** Locks the order and returns it. A step that staff took first comes first, and can then no longer be undone. */
export async function confirmHeldStep(tx: Tx, jobs: JobQueue, which: SQL | undefined): Promise<OrderRow> {
  const [order] = await tx.select().from(orders).where(which).for('no key update')
  if (!order) throw new ApiError('ORDER_NOT_FOUND')
  const { heldStep } = order
  return heldStep ? enterState(tx, jobs, order, heldStep.state, { ...heldStep, actor: 'staff' }) : order
}

async function enterState(
  tx: Tx,
  jobs: JobQueue,
  order: OrderRow,
  state: OrderState,
  action: OrderAction,
): Promise<OrderRow> {
  const { event, actor, at, staffId, staffName, stepId, reason } = action
  const outlet = onlyRow(await tx.select().from(outlets).where(eq(outlets.id, order.outletId)))
  const changes = changesTo(order, outlet, state, action)
  await tx.update(orders).set(changes).where(eq(orders.id, order.id))
  await tx
    .insert(orderLogs)
    .values({ orderId: order.id, event, state, actor, staffId, staffName, stepId, reason, at: new Date(at) })

  await followWithStock(tx, order, state, action)
  await followWithPoints(tx, order, state, at)
  await followWithPayments(tx, jobs, order, state, action)
  // An order accepted overnight must not bring a driver to a closed door.
  const courierAt = state === 'processed' ? (earliestStart(outlet, order, at) ?? at) : at
  await followWithCourier(tx, jobs, order, state, { ...action, at: courierAt })
  if (changes.answerBy) await reachOutlet(tx, jobs, order.id, changes.answerBy, outlet, at)
  if (isHandedOver(state))
    await jobs.enqueue(tx, 'complete-order', { orderId: order.id }, at + COMPLETE_AFTER)
  await announceOrder(tx, order.id)
  return { ...order, ...changes }
}

function changesTo(
  order: OrderRow,
  outlet: Outlet,
  state: OrderState,
  { event, at }: OrderAction,
): Partial<OrderRow> {
  const reachesOutlet = state === 'waiting_confirmation_resto'
  return {
    state,
    heldStep: null,
    movedAt: new Date(at),
    paidAt: paidAtAfter(order, event, at),
    ...(event === 'change_to_cash' && { paymentMethod: 'CD' }),
    ...(reachesOutlet && { answerBy: new Date(answerDeadline(outlet, order, at)) }),
    ...((reachesOutlet || state === 'processed') && { readyAt: new Date(promisedAt(outlet, order, at)) }),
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
