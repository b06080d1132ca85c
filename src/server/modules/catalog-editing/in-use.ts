import { eq, inArray } from 'drizzle-orm'
import type { VoucherScope } from '../../../domain/pricing/voucher.ts'
import { ApiError } from '../../platform/http/api-error.ts'
import { comboChoices, combos } from '../catalog/tables.ts'
import { vouchers } from '../promotions/vouchers/tables.ts'
import type { Edit } from './edit.ts'

const MAX_NAMED = 5

const IDS_IN = {
  product: (scope) => scope.range?.productIds,
  group: (scope) => scope.range?.groupIds,
  brand: (scope) => scope.brandIds,
  combo: (scope) => scope.comboIds,
} satisfies Record<string, (scope: VoucherScope) => number[] | null | undefined>

/** Otherwise a voucher that shoppers hold would quietly stop working. */
export async function requireInNoVoucher(
  { tx, store }: Edit,
  kind: keyof typeof IDS_IN,
  { id, name }: { id: number; name: string },
): Promise<void> {
  const all = await tx
    .select({ code: vouchers.code, scope: vouchers.scope })
    .from(vouchers)
    .where(eq(vouchers.storeId, store.id))
    .orderBy(vouchers.code)
  const codes = all.filter(({ scope }) => IDS_IN[kind](scope)?.includes(id)).map(({ code }) => code)
  if (codes.length === 0) return
  throw new ApiError('IN_USE', {
    en: `${name} cannot be deleted while a voucher names it: ${some(codes)}. Change the voucher first.`,
    id: `${name} belum bisa dihapus karena dipakai voucher: ${some(codes)}. Ubah vouchernya dulu.`,
  })
}

export async function requireInNoCombo({ tx }: Edit, name: string, variantIds: number[]): Promise<void> {
  const users = await tx
    .selectDistinct({ name: combos.name })
    .from(comboChoices)
    .innerJoin(combos, eq(combos.id, comboChoices.comboId))
    .where(inArray(comboChoices.variantId, variantIds))
    .orderBy(combos.name)
  if (users.length === 0) return
  const names = some(users.map((combo) => combo.name))
  throw new ApiError('IN_USE', {
    en: `${name} cannot be deleted while it is part of a combo: ${names}. Take it out of the combo first.`,
    id: `${name} belum bisa dihapus karena menjadi isi paket: ${names}. Keluarkan dulu dari paketnya.`,
  })
}

function some(names: string[]): string {
  return names.slice(0, MAX_NAMED).join(', ') + (names.length > MAX_NAMED ? ', …' : '')
}
