import type { Line } from '../../../domain/line.ts'
import { firstState } from '../../../domain/order-states.ts'
import type { Totals } from '../../../domain/pricing.ts'
import { demandFor } from '../../../domain/quantity.ts'
import type { Tx } from '../../db/database.ts'
import { insertMany } from '../../db/insert-many.ts'
import { randomToken } from '../../tokens.ts'
import type { Customer } from '../customers/customers.ts'
import type { JobQueue } from '../jobs/job-queue.ts'
import type { Outlet } from '../outlets/outlets.ts'
import { holdStock } from '../stock/ledger.ts'
import { answerDeadline } from './deadlines.ts'
import type { OrderRow } from './find-orders.ts'
import { drawOrderNumber } from './order-number.ts'
import { orderLines, orderLogs, orders } from './tables.ts'

export interface OrderDraft extends Pick<
  OrderRow,
  'idempotencyKey' | 'cartFingerprint' | 'notes' | 'currency'
> {
  outlet: Outlet
  customer: Customer
  lines: Line[]
  totals: Totals
}

/** Records a checked cart as a cash pick-up, holds its stock and starts the outlet's time to answer. */
export async function createOrder(tx: Tx, jobs: JobQueue, draft: OrderDraft, now: number): Promise<OrderRow> {
  const order = await insertOrder(tx, draft, new Date(now))
  const { lines, outlet } = draft
  await insertMany(
    tx,
    orderLines,
    lines.map((line, position) => ({
      ...line,
      orderId: order.id,
      position,
      parts: line.parts.map(({ productId, variantId, name, units }) => ({
        productId,
        variantId,
        name,
        units,
      })),
    })),
  )
  await tx
    .insert(orderLogs)
    .values({ orderId: order.id, event: 'place', state: order.state, actor: 'shopper', at: order.createdAt })

  const tracked = lines.flatMap((line) => line.parts).filter((part) => part.tracked)
  await holdStock(
    tx,
    order,
    new Map(tracked.map(({ variantId }) => [variantId, demandFor(variantId, lines)])),
    now,
  )
  await jobs.enqueue(tx, 'cancel-unanswered-order', { orderId: order.id }, answerDeadline(outlet, now))
  return order
}

async function insertOrder(tx: Tx, draft: OrderDraft, now: Date): Promise<OrderRow> {
  const { outlet, customer, totals, idempotencyKey, cartFingerprint, notes, currency } = draft
  for (let attempt = 0; ; attempt++) {
    const [order] = await tx
      .insert(orders)
      .values({
        storeId: outlet.storeId,
        outletId: outlet.id,
        customerId: customer.id,
        customerName: customer.name,
        customerPhone: customer.phone,
        number: drawOrderNumber(attempt),
        trackingToken: randomToken(),
        idempotencyKey,
        cartFingerprint,
        state: firstState({ cash: true, total: totals.total }),
        fulfilment: 'pick_up',
        paymentMethod: 'cash',
        notes,
        currency,
        ...totals,
        createdAt: now,
        movedAt: now,
      })
      .onConflictDoNothing({ target: [orders.storeId, orders.number] })
      .returning()
    if (order) return order
  }
}
