import type { Line } from '../../../domain/catalog/line.ts'
import { demandFor } from '../../../domain/catalog/quantity.ts'
import { firstState } from '../../../domain/orders/order-states.ts'
import { answerDeadline, promisedAt } from '../../../domain/orders/order-timing.ts'
import type { Priced } from '../../../domain/pricing/pricing.ts'
import { sumBy } from '../../../domain/sum.ts'
import { startsWorkAt } from '../../../domain/time/ready-time.ts'
import type { Tx } from '../../platform/db/database.ts'
import { childRows, insertFamily } from '../../platform/db/insert-family.ts'
import { randomToken } from '../../platform/secrets/tokens.ts'
import type { Customer } from '../identity/customers/customers.ts'
import { holdStock } from '../inventory/ledger.ts'
import { redeemPoints } from '../promotions/points/ledger.ts'
import type { Services } from '../services.ts'
import type { Outlet } from '../stores/outlets/outlets.ts'
import type { OrderRow } from './find-orders.ts'
import { drawOrderNumber } from './order-number.ts'
import { reachOutlet } from './reach-outlet.ts'
import { orderLines, orderLogs, orders } from './tables.ts'

type Asked =
  | 'whatsappTracking'
  | 'idempotencyKey'
  | 'cartFingerprint'
  | 'placedFrom'
  | 'notes'
  | 'currency'
  | 'paymentMethod'
type Arranged =
  | 'fulfilment'
  | 'destination'
  | 'radius'
  | 'courier'
  | 'scheduledFor'
  | 'voucherId'
  | 'voucherCode'
type Screened = 'byGuest' | 'suspect'

interface OrderDraft extends Priced {
  outlet: Outlet
  customer: Customer
  lines: Line[]
  voucherCovers?: (line: Line) => boolean
  details: Pick<typeof orders.$inferInsert, Asked | Arranged | Screened>
}

type NewOrder = Omit<OrderRow, Asked | Arranged | Screened | 'waybill' | 'paidAt' | 'heldStep'>

/** Records a checked and priced cart, and holds its stock and points. */
export async function createOrder(
  tx: Tx,
  services: Services,
  draft: OrderDraft,
  now: number,
): Promise<NewOrder> {
  const order = await insertOrder(tx, draft, now)
  const { lines, outlet } = draft

  const tracked = lines.flatMap((line) => line.parts).filter((part) => part.tracked)
  await holdStock(
    tx,
    order,
    new Map(tracked.map(({ variantId }) => [variantId, demandFor(variantId, lines)])),
    now,
  )
  await redeemPoints(tx, order)
  if (order.answerBy) await reachOutlet(tx, services, order.id, order.answerBy, outlet, now)
  return order
}

async function insertOrder(tx: Tx, draft: OrderDraft, now: number): Promise<NewOrder> {
  const { outlet, customer, totals, linePoints, details } = draft
  const lines = draft.lines.map((line, position) => ({
    ...line,
    position,
    voucherCovered: draft.voucherCovers?.(line) ?? false,
    parts: line.parts.map(({ productId, variantId, name, units }) => ({ productId, variantId, name, units })),
  }))
  const state = firstState({ cash: details.paymentMethod === 'CD', total: totals.total })
  const timing = {
    createdAt: new Date(now),
    scheduledFor: details.scheduledFor ?? null,
    placedWhileOpen: startsWorkAt(outlet.schedule, now) === now,
  }
  for (let attempt = 0; ; attempt++) {
    const order = {
      ...details,
      ...totals,
      storeId: outlet.storeId,
      outletId: outlet.id,
      customerId: customer.id,
      customerName: customer.name,
      customerPhone: customer.phone,
      number: drawOrderNumber(attempt),
      trackingToken: randomToken(),
      state,
      pointsExpected: sumBy(linePoints, (points) => points),
      paymentDeadline: null,
      readyAt: details.scheduledFor ?? new Date(promisedAt(outlet, timing, now)),
      answerBy: state === 'waiting_confirmation_resto' ? new Date(answerDeadline(outlet, timing, now)) : null,
      ...timing,
      movedAt: new Date(now),
    }
    const log = { event: 'place', state: order.state, actor: 'shopper', at: order.createdAt } as const
    const id = await insertFamily(
      tx,
      orders,
      order,
      ['storeId', 'number'],
      [childRows(orderLines, 'orderId', lines), childRows(orderLogs, 'orderId', [log])],
    )
    if (id !== undefined) return { ...order, id }
  }
}
