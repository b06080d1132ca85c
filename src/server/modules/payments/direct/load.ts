import { desc, eq, getTableColumns, inArray, sql, sum } from 'drizzle-orm'
import type { Minor } from '../../../../domain/money.ts'
import type { Db } from '../../../platform/db/database.ts'
import { groupBy } from '../../../platform/group-by.ts'
import { claimPictures, orderPayees, paymentClaims, receipts } from './tables.ts'

export type Payee = typeof orderPayees.$inferSelect
export type Claim = typeof paymentClaims.$inferSelect & { hasPicture: boolean }

/** What an order has to do with the store's own QRIS and accounts. Both lists have the newest first. */
export interface DirectPayment {
  payees: [Payee, ...Payee[]]
  claims: Claim[]
  received: Minor
}

export async function loadDirectPayments(
  db: Db,
  orderIds: number[],
): Promise<(orderId: number) => DirectPayment | null> {
  if (orderIds.length === 0) return () => null
  const shown = await db
    .select()
    .from(orderPayees)
    .where(inArray(orderPayees.orderId, orderIds))
    .orderBy(desc(orderPayees.id))
  if (shown.length === 0) return () => null
  const claimed = await db
    .select({
      ...getTableColumns(paymentClaims),
      hasPicture: sql<boolean>`${claimPictures.claimId} is not null`,
    })
    .from(paymentClaims)
    .leftJoin(claimPictures, eq(claimPictures.claimId, paymentClaims.id))
    .where(inArray(paymentClaims.orderId, orderIds))
    .orderBy(desc(paymentClaims.id))
  const sums = await db
    .select({ orderId: receipts.orderId, amount: sum(receipts.amount).mapWith(Number) })
    .from(receipts)
    .where(inArray(receipts.orderId, orderIds))
    .groupBy(receipts.orderId)
  const payees = groupBy(shown, ({ orderId }) => orderId)
  const claims = groupBy(claimed, ({ orderId }) => orderId)
  const received = new Map(sums.map(({ orderId, amount }) => [orderId, amount]))
  return (orderId) => {
    const [newest, ...earlier] = payees.get(orderId) ?? []
    if (!newest) return null
    return {
      payees: [newest, ...earlier],
      claims: claims.get(orderId) ?? [],
      received: received.get(orderId) ?? 0,
    }
  }
}

/** Where the order is to be paid now. Undefined once it has changed to a method that is not direct. */
export function payeeFor({ payees }: DirectPayment, method: string): Payee | undefined {
  return payees.find((payee) => payee.method === method)
}
