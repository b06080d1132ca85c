import { and, eq } from 'drizzle-orm'
import type { Item } from '../../../../domain/catalog/catalog.ts'
import type { VoucherItem, VoucherOccasion } from '../../../../domain/pricing/voucher.ts'
import { wallClock } from '../../../../domain/time/zoned-time.ts'
import type { Db, Tx } from '../../../platform/db/database.ts'
import { groupsAndBrandsOf, groupsOf } from '../../catalog/index.ts'
import type { Customer } from '../../identity/index.ts'
import { voucherUses } from '../../orders/index.ts'
import { changeStore, type Outlet } from '../../stores/index.ts'
import { pastUsesOf } from '../past-uses/past-uses.ts'
import { vouchers } from './tables.ts'

export type Voucher = typeof vouchers.$inferSelect

export interface Visit {
  outlet: Outlet
  /** Null for a visitor. */
  customer: Customer | null
  now: number
  secret: string
}

export function memberIn(customer: Customer | null): Customer | null {
  return customer?.kind === 'member' ? customer : null
}

export async function occasionsFor(
  db: Db,
  some: readonly Voucher[],
  { outlet, customer, now, secret }: Visit,
): Promise<(voucher: Voucher) => VoucherOccasion> {
  const limited = some.filter((voucher) => voucher.usageLimit > 0 || voucher.perCustomerLimit > 0)
  const ids = limited.map(({ id }) => id)
  const usesOf = await voucherUses(db, ids, customer)
  const personalIds = limited.filter(({ perCustomerLimit }) => perCustomerLimit > 0).map(({ id }) => id)
  const earlier = customer && (await pastUsesOf(db, secret, customer, 'voucher', personalIds))
  const today = wallClock(now, outlet.schedule.timeZone).date
  return ({ id, forGuests }) => {
    const { all, own, byPhone } = usesOf(id)
    const theirs = (forGuests ? byPhone : own) + (earlier?.(id) ?? 0)
    return { today, member: memberIn(customer), uses: { all, own: theirs } }
  }
}

export async function hasVouchers(db: Db, storeId: number): Promise<boolean> {
  return (await db.$count(vouchers, eq(vouchers.storeId, storeId))) > 0
}

/** After any change to a store's vouchers, which must be locked as its catalogue is. */
export async function noteGuestVouchers(tx: Tx, storeId: number): Promise<void> {
  const open = and(eq(vouchers.storeId, storeId), eq(vouchers.forGuests, true), eq(vouchers.ended, false))
  await changeStore(tx, storeId, { hasGuestVouchers: (await tx.$count(vouchers, open)) > 0 })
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
