import { eq } from 'drizzle-orm'
import type { Tx } from '../../../platform/db/database.ts'
import { ApiError } from '../../../platform/http/api-error.ts'
import { type CatalogEntry, firstFew } from '../../catalog/index.ts'
import type { DeletedCustomerType } from '../../identity/index.ts'
import type { Services } from '../../services.ts'
import { idsListed } from './lists.ts'
import { vouchers } from './tables.ts'

/** Otherwise a voucher that shoppers hold would quietly stop working. */
export async function requireInNoVoucher(
  tx: Tx,
  _: Services,
  { storeId, kind, id, name }: CatalogEntry,
): Promise<void> {
  const all = await tx.select().from(vouchers).where(eq(vouchers.storeId, storeId)).orderBy(vouchers.code)
  const codes = all.filter((voucher) => idsListed(voucher, kind).includes(id)).map(({ code }) => code)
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
