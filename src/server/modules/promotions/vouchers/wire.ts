import { inArray } from 'drizzle-orm'
import { toFlag } from '../../../../contract/fields.ts'
import type { WireVoucher } from '../../../../contract/shop/vouchers.ts'
import { WHOLE } from '../../../../domain/money.ts'
import type { Db } from '../../../platform/db/database.ts'
import type { View } from '../../../platform/http/view.ts'
import { brands, combos, productGroups, products } from '../../catalog/tables.ts'
import type { Customer } from '../../identity/customers/customers.ts'
import { customerTypes } from '../../identity/customers/tables.ts'
import type { Voucher } from './vouchers.ts'

export type NamedTable =
  | typeof brands
  | typeof combos
  | typeof productGroups
  | typeof products
  | typeof customerTypes

export async function toWireVouchers(
  db: Db,
  some: Voucher[],
  reader: Customer,
  view: View,
): Promise<WireVoucher[]> {
  async function namesIn(
    table: NamedTable,
    idsOf: (voucher: Voucher) => number[] | null | undefined,
  ): Promise<(voucher: Voucher) => { id: number; name: string }[]> {
    const ids = some.flatMap((voucher) => idsOf(voucher) ?? [])
    if (ids.length === 0) return () => []
    const rows = await db.select({ id: table.id, name: table.name }).from(table).where(inArray(table.id, ids))
    return (voucher) => rows.filter(({ id }) => idsOf(voucher)?.includes(id))
  }
  const typesOf = await namesIn(customerTypes, ({ audience }) => audience.customerTypeIds)
  const groupsOf = await namesIn(productGroups, ({ scope }) => scope.range?.groupIds)
  const productsOf = await namesIn(products, ({ scope }) => scope.range?.productIds)
  const brandsOf = await namesIn(brands, ({ scope }) => scope.brandIds)
  const combosOf = await namesIn(combos, ({ scope }) => scope.comboIds)

  return some.map((voucher) => ({
    id: voucher.id,
    title: voucher.title,
    code: voucher.code,
    discount_amount: view.major(voucher.amount),
    discount_rate: voucher.rate / WHOLE,
    fdiscount_rate: `${String(voucher.rate / 100).replace('.', view.locale === 'id' ? ',' : '.')}%`,
    max_discount_amount: view.major(voucher.maxDiscount),
    min_order_amount: view.major(voucher.minOrder),
    usage_limit: voucher.usageLimit,
    usage_limit_per_customer: voucher.perCustomerLimit,
    fmax_discount_amount: view.money(voucher.maxDiscount),
    fmin_order_amount: view.money(voucher.minOrder),
    active_date: voucher.activeDate,
    expiry_date: voucher.expiryDate,
    valid_for_all_brands: toFlag(voucher.scope.brandIds === null),
    valid_for_all_products: toFlag(voucher.scope.range === null),
    valid_for_all_product_combos: toFlag(voucher.scope.comboIds === null),
    valid_items: {
      customers: voucher.audience.customerIds.includes(reader.id)
        ? [{ id: reader.id, name: reader.name }]
        : [],
      customer_types: typesOf(voucher),
      product_groups: groupsOf(voucher),
      products: productsOf(voucher),
      brands: brandsOf(voucher),
      combos: combosOf(voucher),
    },
  }))
}
