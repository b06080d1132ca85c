import { and, count, eq, inArray, ne, sql } from 'drizzle-orm'
import type { Item } from '../../../../domain/catalog/catalog.ts'
import type { VoucherItem, VoucherOccasion } from '../../../../domain/pricing/voucher.ts'
import { wallClock } from '../../../../domain/time/zoned-time.ts'
import type { Db } from '../../../platform/db/database.ts'
import { groupsOf } from '../../catalog/groups.ts'
import { products } from '../../catalog/tables.ts'
import type { Customer } from '../../identity/customers/customers.ts'
import { orders } from '../../orders/tables.ts'
import type { Outlet } from '../../stores/outlets/outlets.ts'
import type { RateLimit } from '../../../platform/rate-limits/rate-limits.ts'
import type { vouchers } from './tables.ts'

export type Voucher = typeof vouchers.$inferSelect

export interface Visit {
  outlet: Outlet
  member: Customer
  now: number
}

/** Keeps private codes from being tried out. Searches count apart, so that many of them cannot block a checkout. */
export function codeGuesses(member: Customer, way: 'search' | 'use' = 'use'): RateLimit {
  return { key: ['voucher-code', way, member.id], max: 60, minutes: 15 }
}

export async function occasionsFor(
  db: Db,
  some: readonly Voucher[],
  { outlet, member, now }: Visit,
): Promise<(voucher: Voucher) => VoucherOccasion> {
  const limited = some.filter((voucher) => voucher.usageLimit > 0 || voucher.perCustomerLimit > 0)
  const counts = await db
    .select({
      id: orders.voucherId,
      all: count(),
      own: sql`count(*) filter (where ${orders.customerId} = ${member.id})`.mapWith(Number),
    })
    .from(orders)
    .where(
      and(
        inArray(
          orders.voucherId,
          limited.map(({ id }) => id),
        ),
        ne(orders.state, 'cancelled'),
      ),
    )
    .groupBy(orders.voucherId)
  const uses = new Map(counts.map((row) => [row.id, row]))
  const today = wallClock(now, outlet.schedule.timeZone).date
  return ({ id }) => ({ today, member, uses: uses.get(id) ?? { all: 0, own: 0 } })
}

/** What a voucher needs to know of each item, in the order given. */
export async function describeItems(
  db: Db,
  storeId: number,
  refs: readonly Pick<Item, 'kind' | 'id'>[],
): Promise<VoucherItem[]> {
  const productIds = refs.filter(({ kind }) => kind === 'product').map(({ id }) => id)
  const rows = await db
    .select({ id: products.id, groupId: products.groupId, brandId: products.brandId })
    .from(products)
    .where(and(eq(products.storeId, storeId), inArray(products.id, productIds)))
  const groups = await groupsOf(db, storeId)
  return refs.map(({ kind, id }) => {
    if (kind === 'combo') return { kind, id }
    const product = rows.find((row) => row.id === id)
    const groupIds = groups.find((group) => group.id === product?.groupId)?.path ?? []
    return { kind, id, groupIds, brandId: product?.brandId ?? null }
  })
}
