import { desc, eq, sql } from 'drizzle-orm'
import type { ReplyOf } from '../../../../contract/endpoint.ts'
import type { getPoints } from '../../../../contract/shop/points.ts'
import { isActive } from '../../../../domain/orders/order-states.ts'
import type { Credit } from '../../../../domain/pricing/credit.ts'
import { sumBy } from '../../../../domain/sum.ts'
import { type Db, onlyRow, type Tx } from '../../../platform/db/database.ts'
import type { Page } from '../../../platform/http/paging.ts'
import { isMember } from '../../identity/index.ts'
import {
  type ChangeRow,
  type CreditNoteRow,
  creditNotesOf,
  type OrderMove,
  orderNumbers,
  type OrderRow,
  type PlacedOrder,
} from '../../orders/index.ts'
import type { Services } from '../../services.ts'
import type { GoingLive } from '../../stores/index.ts'
import { pointEntries } from './tables.ts'

type Kind = (typeof pointEntries.$inferSelect)['kind']
type PointEntry = ReplyOf<typeof getPoints>['data']['entries'][number]

export async function pointBalance(db: Db, customerId: number): Promise<number> {
  const balance = sql`coalesce(sum(${pointEntries.points}), 0)`.mapWith(Number)
  return onlyRow(
    await db.select({ balance }).from(pointEntries).where(eq(pointEntries.customerId, customerId)),
  ).balance
}

/** Newest first. */
export async function pointEntriesOf(db: Db, customerId: number, page?: Page): Promise<PointEntry[]> {
  const query = db
    .select()
    .from(pointEntries)
    .where(eq(pointEntries.customerId, customerId))
    .orderBy(desc(pointEntries.id))
  const entries = await (page ? query.limit(page.size).offset(page.offset) : query)
  const orderIds = entries.flatMap(({ orderId }) => orderId ?? [])
  const numbers = await orderNumbers(db, orderIds)
  return entries.map(({ kind, points, orderId, at }) => ({
    kind,
    points,
    order_no: numbers.get(orderId) ?? '',
    created_at: at.toISOString(),
  }))
}

/** A correction by staff. The customer must be locked since their balance was read. */
export async function adjustBalance(
  tx: Tx,
  change: { customerId: number; points: number; reason: string; staffName: string },
  at: number,
): Promise<void> {
  await tx.insert(pointEntries).values({ ...change, kind: 'adjusted', at: new Date(at) })
}

export async function grantPoints(tx: Tx, customerId: number, points: number, at: number): Promise<void> {
  await tx.insert(pointEntries).values({ customerId, kind: 'granted', points, at: new Date(at) })
}

/** An order that is kept may have spent points that a discarded one earned. */
export async function forgiveTestPoints(tx: Tx, _: Services, { kept, at }: GoingLive): Promise<void> {
  for (const customerId of kept.customerIds) {
    const balance = await pointBalance(tx, customerId)
    if (balance < 0) await grantPoints(tx, customerId, -balance, at)
  }
}

export function redeemPoints(tx: Tx, _: Services, { order }: PlacedOrder): Promise<void> {
  return record(tx, order, 'redeemed', -order.pointsRedeemed, order.createdAt.getTime())
}

export async function followWithPoints(tx: Tx, _: Services, { order, state, at }: OrderMove): Promise<void> {
  if (isActive(state) || order.pointsExpected + order.pointsRedeemed === 0) return
  const notes = await creditNotesOf(tx, [order.id])
  const left = (name: 'pointsExpected' | 'pointsRedeemed'): number =>
    order[name] - sumBy(notes, (note) => note[name])
  if (state === 'completed') await record(tx, order, 'earned', left('pointsExpected'), at)
  else await record(tx, order, 'returned', left('pointsRedeemed'), at)
}

/** Earned points that a refund cannot take back, as they have been spent. The customer must be locked. */
export async function pointsToForgive(tx: Tx, order: OrderRow, credit: Credit): Promise<number> {
  if (order.state !== 'completed') return 0
  const balance = (await pointBalance(tx, order.customerId)) + credit.pointsRedeemed
  return Math.max(0, credit.pointsExpected - balance)
}

/** Before completion nothing has been earned, and the order will simply earn less. */
export async function refundPoints(tx: Tx, order: OrderRow, note: CreditNoteRow): Promise<void> {
  const at = note.createdAt.getTime()
  await record(tx, order, 'returned', note.pointsRedeemed, at, { creditNoteId: note.id })
  if (order.state === 'completed')
    await record(tx, order, 'reversed', note.pointsForgiven - note.pointsExpected, at, {
      creditNoteId: note.id,
    })
}

/** A change has left the order too little to spend all its points on. */
export function returnUnusedPoints(tx: Tx, order: OrderRow, change: ChangeRow): Promise<void> {
  return record(tx, order, 'returned', change.pointsReturned, change.createdAt.getTime(), {
    changeId: change.id,
  })
}

async function record(
  tx: Tx,
  order: Pick<OrderRow, 'id' | 'customerId'>,
  kind: Kind,
  points: number,
  at: number,
  cause: { creditNoteId?: number; changeId?: number } = {},
): Promise<void> {
  const { id: orderId, customerId } = order
  // The order may have outlived its member's account.
  if (points === 0 || !(await isMember(tx, customerId))) return
  await tx.insert(pointEntries).values({ customerId, orderId, ...cause, kind, points, at: new Date(at) })
}
