import { eq } from 'drizzle-orm'
import { normalizeCode } from '../../../../domain/pricing/voucher.ts'
import { insertMany } from '../../../platform/db/insert-many.ts'
import { brands, combos, productGroups, products } from '../../catalog/tables.ts'
import { customers, customerTypes } from '../../identity/customers/tables.ts'
import type { VoucherBlueprint } from '../../stores/blueprint.ts'
import type { Installation } from '../../stores/installation.ts'
import { nameIndex } from '../../stores/name-index.ts'
import { vouchers } from './tables.ts'
import type { NamedTable } from './wire.ts'

export async function installVouchers(
  { tx, store }: Installation,
  blueprints: VoucherBlueprint[],
): Promise<void> {
  if (blueprints.length === 0) return
  async function idsIn(
    table: NamedTable | typeof customers,
    kind: string,
  ): Promise<(names?: string[]) => number[]> {
    const rows = await tx
      .select({ id: table.id, name: table.name })
      .from(table)
      .where(eq(table.storeId, store.id))
    const named = nameIndex(kind, rows, (row) => row.name)
    return (names = []) => names.map((name) => named(name).id)
  }
  const productIds = await idsIn(products, 'product')
  const groupIds = await idsIn(productGroups, 'group')
  const brandIds = await idsIn(brands, 'brand')
  const comboIds = await idsIn(combos, 'combo')
  const customerIds = await idsIn(customers, 'member')
  const typeIds = await idsIn(customerTypes, 'customer type')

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
