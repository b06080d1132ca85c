import { normalizeCode } from '../../../../domain/pricing/voucher.ts'
import { insertMany } from '../../../platform/db/insert-many.ts'
import { type Installation, nameIndex, type VoucherBlueprint } from '../../stores/index.ts'
import { findNames, type ListKind } from './lists.ts'
import { vouchers } from './tables.ts'

export async function installVouchers(
  { tx, store }: Installation,
  blueprints: VoucherBlueprint[],
): Promise<void> {
  if (blueprints.length === 0) return
  async function idsIn(kind: ListKind, noun: string = kind): Promise<(names?: string[]) => number[]> {
    const named = nameIndex(noun, await findNames(tx, kind, store.id), (row) => row.name)
    return (names = []) => names.map((name) => named(name).id)
  }
  const productIds = await idsIn('product')
  const groupIds = await idsIn('group')
  const brandIds = await idsIn('brand')
  const comboIds = await idsIn('combo')
  const customerIds = await idsIn('customer', 'member')
  const typeIds = await idsIn('customer type')

  const rows = blueprints.map(({ only, members, memberTypes, ...voucher }) => {
    const isByBrandAlone = only?.brands && !only.products && !only.groups
    const range = only &&
      !isByBrandAlone && { productIds: productIds(only.products), groupIds: groupIds(only.groups) }
    return {
      ...voucher,
      storeId: store.id,
      code: normalizeCode(voucher.code),
      scope: {
        range: range || null,
        brandIds: only?.brands ? brandIds(only.brands) : null,
        comboIds: only ? comboIds(only.combos) : null,
      },
      audience: { customerIds: customerIds(members), customerTypeIds: typeIds(memberTypes) },
    }
  })
  await insertMany(tx, vouchers, rows)
}
