import { and, arrayOverlaps, count, eq, ne, not, or, sql, type SQL } from 'drizzle-orm'
import { type Discount, promotionIdsIn } from '../../../domain/pricing/adjustments.ts'
import type { Db } from '../../platform/db/database.ts'
import type { Customer } from '../identity/index.ts'
import { orders, searchedText } from './tables.ts'

const STANDS = ne(orders.state, 'cancelled')

/** The value of an order's `promotionIds`, once it has these discounts. */
export function promotionsHeld(before: number[] | null, discounts: readonly Discount[]): number[] | null {
  const ids = [...new Set([...(before ?? []), ...promotionIdsIn(discounts)])]
  return ids.length > 0 ? ids : null
}

/** A use is an order that holds the promotion and has not been cancelled. With a member, only theirs are counted. */
export async function promotionUses(
  db: Db,
  ids: number[],
  member?: Customer,
): Promise<(promotionId: number) => number> {
  if (ids.length === 0) return () => 0
  const counts = await db
    .select({ id: sql<number>`unnest(${orders.promotionIds})`.as('promotion_id'), uses: count() })
    .from(orders)
    .where(and(arrayOverlaps(orders.promotionIds, ids), STANDS, member && placedBy(member)))
    .groupBy(sql`promotion_id`)
  return (promotionId) => counts.find(({ id }) => id === promotionId)?.uses ?? 0
}

/** At any outlet, and also as a guest or through staff. To pay a table's bill is not to order. */
export async function hasOrdered(db: Db, member: Customer): Promise<boolean> {
  const theirs = and(placedBy(member), STANDS, not(orders.isBill))
  return (await db.select({ id: orders.id }).from(orders).where(theirs).limit(1)).length > 0
}

/** The numbers under which a customer has had a first-order discount. */
export async function phonesWelcomed(db: Db, customerId: number): Promise<string[]> {
  const wasFirst = sql`${orders.terms} @> '{"promotions": [{"deal": {"kind": "first_order"}}]}'`
  const rows = await db
    .selectDistinct({ phone: orders.customerPhone })
    .from(orders)
    .where(and(eq(orders.customerId, customerId), STANDS, wasFirst))
  return rows.map(({ phone }) => phone)
}

/** What each of a customer's standing orders holds, and the number that it was placed under. */
export function offersUsedBy(
  db: Db,
  customerId: number,
): Promise<{ phone: string; voucherId: number | null; promotionIds: number[] | null }[]> {
  const { customerPhone: phone, voucherId, promotionIds } = orders
  return db
    .select({ phone, voucherId, promotionIds })
    .from(orders)
    .where(and(eq(orders.customerId, customerId), STANDS))
}

/** Under their account, or under their number. The pattern is there for the index of staff's search. */
function placedBy({ id, storeId, phone }: Customer): SQL | undefined {
  const hasPhone = and(sql`${searchedText(orders)} like ${`%${phone}`}`, eq(orders.customerPhone, phone))
  return and(eq(orders.storeId, storeId), or(eq(orders.customerId, id), hasPhone))
}
