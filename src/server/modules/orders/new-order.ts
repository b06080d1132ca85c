import type { Line } from '../../../domain/catalog/line.ts'
import type { Fulfilment } from '../../../domain/fulfilment/fulfilment.ts'
import { firstState } from '../../../domain/orders/order-states.ts'
import { answerDeadline, promisedAt } from '../../../domain/orders/order-timing.ts'
import { startTime } from '../../../domain/scheduling/start-time.ts'
import { settlerOf } from '../../../domain/payments/settlement.ts'
import type { Priced } from '../../../domain/pricing/pricing.ts'
import type { Terms } from '../../../domain/pricing/terms.ts'
import { sumBy } from '../../../domain/sum.ts'
import { startsWorkAt } from '../../../domain/time/ready-time.ts'
import type { Tx } from '../../platform/db/database.ts'
import { childRows, insertFamily } from '../../platform/db/insert-family.ts'
import { randomToken } from '../../platform/secrets/tokens.ts'
import { AFRESH } from '../../platform/setup-cache/setup-cache.ts'
import type { Customer } from '../identity/index.ts'
import { publish, type Services } from '../services.ts'
import type { Outlet, Store } from '../stores/index.ts'
import type { PlacedOrder } from './events.ts'
import type { Order, OrderLine, OrderLog, OrderRow } from './find-orders.ts'
import type { OrderIdentity } from './order-number.ts'
import { promotionsHeld } from './promotion-uses.ts'
import { reachOutlet } from './reach-outlet.ts'
import { fulfilmentColumns } from './stored-fulfilment.ts'
import { orderLines, orderLogs, orders } from './tables.ts'

type Asked =
  | 'paymentMethod'
  | 'cashTendered'
  | 'locale'
  | 'notes'
  | 'whatsappTracking'
  | 'idempotencyKey'
  | 'cartFingerprint'
type Screened = 'placedFrom' | 'byGuest' | 'suspect'

/** A checked and priced cart. */
interface OrderDraft extends Priced {
  identity: OrderIdentity
  store: Pick<Store, 'id' | 'urlId' | 'currency'>
  outlet: Outlet
  customer: Customer
  fulfilment: Fulfilment
  lines: Line[]
  takenBy?: { id: number; name: string }
  terms?: Terms
  voucher?: { id: number; code: string }
  details: Pick<OrderRow, Asked | Screened> & Partial<Pick<OrderRow, 'mustPrepay' | 'payLater' | 'paper'>>
}

/** Gives the order as it would be read back. The transaction fails if the customer has one with the same key. */
export async function recordNewOrder(tx: Tx, draft: OrderDraft, now: number): Promise<Order> {
  const { store, outlet, customer, fulfilment, voucher, totals, details, takenBy } = draft
  const at = new Date(now)
  const state = firstState(settlerOf(details.paymentMethod, totals.total))
  const timing = {
    createdAt: at,
    scheduledFor: fulfilment.scheduledFor,
    startAt: fulfilment.scheduledFor && startTime(outlet, fulfilment, fulfilment.scheduledFor),
    placedWhileOpen: startsWorkAt(outlet.schedule, now) === now,
  }
  const row: OrderRow = {
    ...draft.identity,
    ...details,
    ...totals,
    ...timing,
    ...fulfilmentColumns(fulfilment),
    storeId: store.id,
    currency: store.currency,
    outletId: outlet.id,
    customerId: customer.id,
    customerName: customer.name,
    customerPhone: customer.phone,
    trackingToken: randomToken(),
    byStaff: takenBy !== undefined,
    linkSecret: takenBy ? randomToken() : null,
    state,
    movedAt: at,
    voucherId: voucher?.id ?? null,
    voucherCode: voucher?.code ?? null,
    promotionIds: promotionsHeld(null, totals.adjustments),
    pointsExpected: sumBy(draft.linePoints, (points) => points),
    readyAt: fulfilment.scheduledFor ?? new Date(promisedAt(outlet, timing, now)),
    answerBy: state === 'waiting_confirmation_resto' ? new Date(answerDeadline(outlet, timing, now)) : null,
    paymentDeadline: null,
    paidAt: null,
    partPaid: 0,
    mustPrepay: details.mustPrepay ?? false,
    payLater: details.payLater ?? 0,
    paper: details.paper ?? null,
    claimedAt: null,
    isBill: false,
    billId: null,
    uniqueAmount: 0,
    waived: 0,
    terms: draft.terms ?? null,
    revision: 0,
    changedInParts: false,
    heldStep: null,
    standby: null,
    movedFrom: null,
    waybill: null,
  }
  const lines = draft.lines.map(toOrderLine)
  const logs: OrderLog[] = [
    {
      event: 'place',
      state,
      actor: takenBy ? 'staff' : 'shopper',
      at,
      staffId: takenBy?.id ?? null,
      staffName: takenBy?.name ?? null,
      reason: null,
      stepId: null,
    },
  ]

  const children = [childRows(orderLines, 'orderId', lines), childRows(orderLogs, 'orderId', logs)]
  await insertFamily(tx, orders, row, children)
  return Object.assign(row, {
    outlet,
    storeUrlId: store.urlId,
    logs,
    lines: lines.map((line) => ({ ...line, orderId: row.id })),
  })
}

export function toOrderLine(line: Line, position: number): Omit<OrderLine, 'orderId'> {
  return {
    ...line,
    position,
    refundedQuantity: 0,
    answers: line.answers ?? [],
    parts: line.parts.map(({ productId, variantId, name, units, madeLater }) => ({
      productId,
      variantId,
      name,
      units,
      madeLater,
    })),
  }
}

/** In the transaction that recorded it. */
export async function announceNewOrder(
  tx: Tx,
  services: Services,
  placed: PlacedOrder,
  setup = AFRESH,
): Promise<void> {
  const { answerBy, createdAt } = placed.order
  await publish(tx, services, 'orderPlaced', placed)
  if (answerBy)
    await reachOutlet(tx, services, placed.order, answerBy, placed.outlet, createdAt.getTime(), setup)
}
