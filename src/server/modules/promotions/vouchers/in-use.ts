import { eq } from 'drizzle-orm'
import type { VoucherScope } from '../../../../domain/pricing/voucher.ts'
import type { Tx } from '../../../platform/db/database.ts'
import { ApiError } from '../../../platform/http/api-error.ts'
import type { CatalogEntry } from '../../catalog/editing/edit.ts'
import { firstFew } from '../../catalog/editing/in-use.ts'
import type { DeletedCustomerType } from '../../identity/customers/events.ts'
import type { Services } from '../../services.ts'
import { vouchers } from './tables.ts'

const IDS_IN = {
  product: (scope) => scope.range?.productIds,
  group: (scope) => scope.range?.groupIds,
  brand: (scope) => scope.brandIds,
  combo: (scope) => scope.comboIds,
} satisfies Record<CatalogEntry['kind'], (scope: VoucherScope) => number[] | null | undefined>

/** Otherwise a voucher that shoppers hold would quietly stop working. */
export async function requireInNoVoucher(
  tx: Tx,
  _: Services,
  { storeId, kind, id, name }: CatalogEntry,
): Promise<void> {
  const all = await tx
    .select({ code: vouchers.code, scope: vouchers.scope })
    .from(vouchers)
    .where(eq(vouchers.storeId, storeId))
    .orderBy(vouchers.code)
  const codes = all.filter(({ scope }) => IDS_IN[kind](scope)?.includes(id)).map(({ code }) => code)
  if (codes.length === 0) return
  throw new ApiError('IN_USE', {
    en: `${name} cannot be deleted while a voucher names it: ${firstFew(codes)}. Change the voucher first.`,
    id: `${name} belum bisa dihapus karena dipakai voucher: ${firstFew(codes)}. Ubah vouchernya dulu.`,
  })
}

export async function requireTypeInNoVoucher(
  tx: Tx,
  _: Services,
  { storeId, id, name }: DeletedCustomerType,
): Promise<void> {
  const all = await tx.select().from(vouchers).where(eq(vouchers.storeId, storeId))
  const user = all.find(({ ended, audience }) => !ended && audience.customerTypeIds.includes(id))
  if (user) {
    throw new ApiError('IN_USE', {
      en: `The voucher ${user.code} is for ${name}. Change or end it first.`,
      id: `Voucher ${user.code} ditujukan untuk ${name}. Ubah atau akhiri dulu vouchernya.`,
    })
  }
}
