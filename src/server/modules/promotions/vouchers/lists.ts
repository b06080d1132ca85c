import { eq } from 'drizzle-orm'
import type { VoucherTerms } from '../../../../domain/pricing/voucher.ts'
import type { Db, Tx } from '../../../platform/db/database.ts'
import { ApiError } from '../../../platform/http/api-error.ts'
import { type CatalogEntry, catalogNames, firstFew } from '../../catalog/index.ts'
import { customerNames, type DeletedCustomerType } from '../../identity/index.ts'
import type { Services } from '../../services.ts'
import { vouchers } from './tables.ts'

/** What a voucher can name by id, each with its field in the console's form. */
export const LISTS = [
  { kind: 'product', path: 'range.product_ids' },
  { kind: 'group', path: 'range.group_ids' },
  { kind: 'brand', path: 'brand_ids' },
  { kind: 'combo', path: 'combo_ids' },
  { kind: 'customer', path: 'customer_ids' },
  { kind: 'customer type', path: 'customer_type_ids' },
] as const

export type ListKind = (typeof LISTS)[number]['kind']

export function idsListed(
  { scope, audience }: Pick<VoucherTerms, 'scope' | 'audience'>,
  kind: ListKind,
): number[] {
  const lists = {
    product: scope.range?.productIds,
    group: scope.range?.groupIds,
    brand: scope.brandIds,
    combo: scope.comboIds,
    customer: audience.customerIds,
    'customer type': audience.customerTypeIds,
  }
  return lists[kind] ?? []
}

/** All that the store has of a kind, or those among `ids`. */
export async function findNames(
  db: Db,
  kind: ListKind,
  storeId: number,
  ids?: number[],
): Promise<{ id: number; name: string }[]> {
  if (ids?.length === 0) return []
  return kind === 'customer' || kind === 'customer type'
    ? customerNames(db, kind, storeId, ids)
    : catalogNames(db, kind, storeId, ids)
}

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
