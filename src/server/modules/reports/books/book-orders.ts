import { and, eq, getTableColumns, gte, inArray, ne, not, sql } from 'drizzle-orm'
import { startOfToday } from '../../../../domain/books/book-days.ts'
import { entriesDue } from '../../../../domain/books/entries.ts'
import type { Tx } from '../../../platform/db/database.ts'
import { insertMany } from '../../../platform/db/insert-many.ts'
import { nestedRows } from '../../../platform/db/nested-rows.ts'
import { isAnyOf, prepared, type Slots } from '../../../platform/db/prepared.ts'
import type { DeletedMember } from '../../identity/index.ts'
import {
  ACCEPTED,
  type AnsweredMoney,
  orderIdsWhere,
  type OrderMove,
  ordersOfCustomer,
  type RevaluedOrder,
} from '../../orders/index.ts'
import { creditNotes, orderLines, orders } from '../../orders/tables.ts'
import type { Services } from '../../services.ts'
import { outletWithId } from '../../stores/index.ts'
import type { GoingLive } from '../../stores/index.ts'
import { bookEntries, type EntryRow } from './tables.ts'

const ORDERS_AT_ONCE = 500

const ordersToBook = prepared((db, { ids }: Slots<{ ids: number[] }>) =>
  db
    .select({
      ...getTableColumns(orders),
      lines: nestedRows(orderLines, eq(orderLines.orderId, orders.id), orderLines.position),
      creditNotes: nestedRows(creditNotes, eq(creditNotes.orderId, orders.id), creditNotes.id),
      entries: nestedRows(bookEntries, eq(bookEntries.orderId, orders.id), bookEntries.id),
      knownAs: sql<number | null>`(
        select shopper_id from book_entries known
        where known.store_id = orders.store_id and known.phone = orders.customer_phone
          and (select state from orders earlier where earlier.id = known.order_id) <> 'cancelled'
        limit 1
      )`,
    })
    .from(orders)
    .where(and(isAnyOf(orders.id, ids), not(orders.isBill)))
    .orderBy(orders.id),
)

type OrderToBook = Awaited<ReturnType<typeof ordersToBook>>[number]

function rowsDue(order: OrderToBook, at: Date): Omit<EntryRow, 'id'>[] {
  const { id: orderId, storeId, outletId, fulfilment, customerPhone, entries, knownAs } = order
  const [sale] = entries
  const shopperId = sale ? sale.shopperId : customerPhone ? (knownAs ?? orderId) : null
  return entriesDue({ ...order, isSale: ACCEPTED.includes(order.state) }).map((entry) => {
    const phone = (entry.kind === 'sale' && customerPhone) || null
    return { ...entry, orderId, storeId, outletId, fulfilment, shopperId, phone, at }
  })
}

/** Books whatever the order has gained or lost since its last entry. It must be locked. */
export async function bookOrder(tx: Tx, _: Services, { orderId, at }: RevaluedOrder): Promise<void> {
  const [order] = await ordersToBook(tx, { ids: [orderId] })
  if (!order) return
  if (order.entries.some(({ method }) => method !== order.paymentMethod))
    await renameMethodToday(tx, order, at)
  await insertMany(tx, bookEntries, rowsDue(order, new Date(at)))
}

/** Today is still open. Without this, every round on a table's bill would need a pair of entries once it is paid. */
async function renameMethodToday(tx: Tx, order: OrderToBook, now: number): Promise<void> {
  const { id, outletId, paymentMethod: method } = order
  const since = new Date(startOfToday(await outletWithId(tx, outletId), now))
  await tx
    .update(bookEntries)
    .set({ method })
    .where(and(eq(bookEntries.orderId, id), gte(bookEntries.at, since), ne(bookEntries.kind, 'method')))
  for (const entry of order.entries) if (entry.at >= since && entry.kind !== 'method') entry.method = method
}

export async function bookMove(tx: Tx, services: Services, { order, state, at }: OrderMove): Promise<void> {
  if (ACCEPTED.includes(order.state) !== ACCEPTED.includes(state))
    await bookOrder(tx, services, { orderId: order.id, at })
}

/** The money may have come another way than was chosen, or short. */
export async function bookAnswer(tx: Tx, services: Services, { order, step }: AnsweredMoney): Promise<void> {
  if (ACCEPTED.includes(order.state)) await bookOrder(tx, services, { orderId: order.id, at: step.at })
}

/**
 * Enters the sales that an earlier release made, which kept no books. Each goes on the day that it was placed, where
 * that release reported it, so that a month which has been filed stays as it was.
 */
export async function bookEarlierOrders(tx: Tx): Promise<void> {
  const isUnbooked = sql`not exists(select from ${bookEntries} where order_id = orders.id)`
  const unbooked = await tx
    .select({ id: orders.id })
    .from(orders)
    .where(and(inArray(orders.state, ACCEPTED), not(orders.isBill), isUnbooked))
    .orderBy(orders.id)
    .for('no key update')
  for (let start = 0; start < unbooked.length; start += ORDERS_AT_ONCE) {
    const ids = unbooked.slice(start, start + ORDERS_AT_ONCE).map(({ id }) => id)
    const firstOrders = new Map<string, number>()
    const rows = (await ordersToBook(tx, { ids })).flatMap((order) => {
      const shopper = `${order.storeId} ${order.customerPhone}`
      const knownAs = order.knownAs ?? firstOrders.get(shopper) ?? order.id
      firstOrders.set(shopper, knownAs)
      return rowsDue({ ...order, knownAs }, order.createdAt).map((row) => {
        const note = order.creditNotes.find(({ id }) => id === row.creditNoteId)
        return note ? { ...row, at: note.createdAt } : row
      })
    })
    await insertMany(tx, bookEntries, rows)
  }
}

/** Call it while the orders are still the member's. */
export async function forgetShopper(tx: Tx, _: Services, { customerId }: DeletedMember): Promise<void> {
  const theirs = inArray(bookEntries.orderId, orderIdsWhere(tx, ordersOfCustomer(customerId)))
  await tx.update(bookEntries).set({ phone: null }).where(theirs)
}

/** A shopper is known by their first order, which going live may have discarded. */
export async function renumberShoppers(tx: Tx, _: Services, { kept }: GoingLive): Promise<void> {
  const areKept = inArray(sql`order_id`, kept.orderIds)
  await tx.execute(sql`
    update ${bookEntries} entry set shopper_id = first_id
    from (select shopper_id as old_id, min(order_id) as first_id from ${bookEntries} where ${areKept} group by 1) firsts
    where ${areKept} and entry.shopper_id = old_id`)
}
