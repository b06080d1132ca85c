import { eq } from 'drizzle-orm'
import type { Line } from '../../../../domain/catalog/line.ts'
import type { Minor } from '../../../../domain/money.ts'
import { demandFor } from '../../../../domain/catalog/quantity.ts'
import { sumBy } from '../../../../domain/sum.ts'
import { isSuspect, type Shelf, unpaidRefusal } from '../../../../domain/orders/unpaid-orders.ts'
import type { Tx } from '../../../platform/db/database.ts'
import { ApiError } from '../../../platform/http/api-error.ts'
import type { Customer } from '../../identity/customers/customers.ts'
import type { OrderRow } from '../find-orders.ts'
import { orderLines, orders } from '../tables.ts'
import { type HeldItem, readTraffic } from './read-traffic.ts'
import { refusalError } from './refusals.ts'

const MAX_PER_CUSTOMER = 10

interface Candidate {
  customer: Pick<Customer, 'id' | 'kind'>
  outletId: number
  source: string | null
  isCash: boolean
  total: Minor
  currency: string
}

interface Goods {
  orderId: number | null
  units: number
  /** Those that have yet to hold their stock. */
  lines: Line[]
}

type Screening = Pick<OrderRow, 'byGuest' | 'suspect'>

/**
 * Makes one network's guest orders take turns, so that its caps are exact. Take it before any stock. There is no such
 * lock for the outlet, whose caps may be passed by the few orders that are being placed at the same instant.
 */
export async function lockSource(tx: Tx, source: string | null): Promise<void> {
  if (source !== null)
    await tx.executePrepared('select pg_advisory_xact_lock(hashtextextended($1, 0))', [source])
}

/** Refuses an order that would hold too much unpaid. The lines' stock must be locked. */
export function screenNewOrder(tx: Tx, order: Candidate, lines: Line[], now: number): Promise<Screening> {
  return screen(tx, order, { orderId: null, units: sumBy(lines, (line) => line.quantity), lines }, now)
}

/** Or ordering online and then changing would be a way around the limits on cash. The order must be locked. */
export async function screenChangeToCash(
  tx: Tx,
  order: OrderRow,
  customer: Candidate['customer'],
  now: number,
): Promise<void> {
  if (!order.byGuest) return
  const source = order.placedFrom
  await lockSource(tx, source)
  const lines = await tx.select().from(orderLines).where(eq(orderLines.orderId, order.id))
  const goods = { orderId: order.id, units: sumBy(lines, (line) => line.quantity), lines: [] }
  const { suspect } = await screen(tx, { ...order, customer, source, isCash: true }, goods, now)
  if (suspect) await tx.update(orders).set({ suspect }).where(eq(orders.id, order.id))
}

async function screen(tx: Tx, candidate: Candidate, goods: Goods, now: number): Promise<Screening> {
  const { customer, source, isCash, total, currency } = candidate
  const { orderId, units, lines } = goods
  const byGuest = customer.kind === 'guest'
  const outletId = byGuest ? candidate.outletId : null
  const traffic = await readTraffic(tx, { customerId: customer.id, outletId, source, isCash, orderId }, now)
  if (traffic.ownOrders >= MAX_PER_CUSTOMER) throw new ApiError('TOO_MANY_OPEN_ORDERS')
  if (!byGuest) return { byGuest, suspect: false }

  const order = { isCash, units, total, currency, shelves: shelvesFor(lines, traffic.held) }
  const refusal = unpaidRefusal(order, traffic)
  if (!refusal) return { byGuest, suspect: isSuspect(order, traffic) }
  const wouldPassOnline = isCash && unpaidRefusal({ ...order, isCash: false }, traffic) !== 'too_much_stock'
  throw refusalError(refusal, wouldPassOnline && total > 0)
}

function shelvesFor(lines: Line[], held: HeldItem[]): Shelf[] {
  const shelves = new Map<number, Shelf>(
    held.map(({ variantId, stock, ...units }) => [variantId, { stock, wanted: 0, held: units }]),
  )
  for (const { variantId, stock, tracked } of lines.flatMap((line) => line.parts)) {
    const before = shelves.get(variantId)?.held ?? { source: 0, outlet: 0 }
    if (tracked) shelves.set(variantId, { stock, wanted: demandFor(variantId, lines), held: before })
  }
  return [...shelves.values()]
}
