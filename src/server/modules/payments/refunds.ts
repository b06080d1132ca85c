import { and, eq, type SQL } from 'drizzle-orm'
import { type Db, onlyRow, type Tx } from '../../platform/db/database.ts'
import { ApiError } from '../../platform/http/api-error.ts'
import { announceOrder } from '../orders/announce.ts'
import { lockOrder } from '../orders/find-orders.ts'
import { orderWithId } from '../orders/selectors.ts'
import { orders } from '../orders/tables.ts'
import type { Services } from '../services.ts'
import type { Refund } from './records.ts'
import { refunds } from './tables.ts'

/** `where` may name the refund's order too. */
export async function findRefund(db: Db, where: SQL | undefined): Promise<Refund | undefined> {
  const [found] = await db
    .select({ refund: refunds })
    .from(refunds)
    .innerJoin(orders, eq(orders.id, refunds.orderId))
    .where(where)
  return found?.refund
}

/** One in somebody else's order gets the same answer as one that does not exist. */
export async function requireRefund(db: Db, whichOrder: SQL | undefined, id: number): Promise<Refund> {
  if (!(await db.$count(orders, whichOrder))) throw new ApiError('ORDER_NOT_FOUND')
  const refund = await findRefund(db, and(whichOrder, eq(refunds.id, id)))
  if (!refund) throw new ApiError('REFUND_NOT_FOUND')
  return refund
}

type Decision = Partial<Refund> | null
type Decide = (refund: Refund, tx: Tx) => Decision | Promise<Decision>

/** `decide` sees the refund as it is under the order's lock, and returns null to leave it so. */
export function changeRefund({ db, clock }: Services, refund: Refund, decide: Decide): Promise<void> {
  return db.transact((tx) => changeRefundIn(tx, refund, clock(), decide))
}

export async function changeRefundIn(
  tx: Tx,
  { id, orderId }: Refund,
  now: number,
  decide: Decide,
): Promise<void> {
  const which = eq(refunds.id, id)
  await lockOrder(tx, orderWithId(orderId))
  const changes = await decide(onlyRow(await tx.select().from(refunds).where(which)), tx)
  if (!changes) return
  await tx
    .update(refunds)
    .set({ ...changes, updatedAt: new Date(now) })
    .where(which)
  await announceOrder(tx, orderId)
}

export function withTheGateway(): ApiError {
  return new ApiError('ORDER_STATE_CONFLICT', {
    en: 'This refund is already on its way back by the method that was used to pay.',
    id: 'Dana ini sedang dikembalikan lewat metode pembayaran semula.',
  })
}
