import { eq } from 'drizzle-orm'
import type { Item } from '../../../../domain/catalog/catalog.ts'
import type { VoucherItem, VoucherOccasion } from '../../../../domain/pricing/voucher.ts'
import { wallClock } from '../../../../domain/time/zoned-time.ts'
import type { Db } from '../../../platform/db/database.ts'
import type { RateLimit } from '../../../platform/rate-limits/rate-limits.ts'
import { groupsAndBrandsOf, groupsOf } from '../../catalog/index.ts'
import type { Customer } from '../../identity/index.ts'
import { voucherUses } from '../../orders/index.ts'
import type { Outlet } from '../../stores/index.ts'
import { vouchers } from './tables.ts'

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
  const ids = limited.map(({ id }) => id)
  const usesOf = await voucherUses(db, ids, member.id)
  const today = wallClock(now, outlet.schedule.timeZone).date
  return ({ id }) => ({ today, member, uses: usesOf(id) })
}

export async function hasVouchers(db: Db, storeId: number): Promise<boolean> {
  return (await db.$count(vouchers, eq(vouchers.storeId, storeId))) > 0
}

/** What a voucher needs to know of each item, in the order given. */
export async function describeItems(
  db: Db,
  storeId: number,
  refs: readonly Pick<Item, 'kind' | 'id'>[],
): Promise<VoucherItem[]> {
  const productIds = refs.filter(({ kind }) => kind === 'product').map(({ id }) => id)
  const rows = await groupsAndBrandsOf(db, storeId, productIds)
  const groups = await groupsOf(db, storeId)
  return refs.map(({ kind, id }) => {
    if (kind === 'combo') return { kind, id }
    const product = rows.find((row) => row.id === id)
    const groupIds = groups.find((group) => group.id === product?.groupId)?.path ?? []
    return { kind, id, groupIds, brandId: product?.brandId ?? null }
  })
}
