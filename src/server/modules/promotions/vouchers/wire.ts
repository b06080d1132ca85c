import { toFlag } from '../../../../contract/fields.ts'
import type { WireVoucher } from '../../../../contract/shop/vouchers.ts'
import { WHOLE } from '../../../../domain/money.ts'
import type { Db } from '../../../platform/db/database.ts'
import type { View } from '../../../platform/http/view.ts'
import type { Customer } from '../../identity/index.ts'
import { findNames, idsListed, type ListKind } from './lists.ts'
import type { Voucher } from './vouchers.ts'

export async function toWireVouchers(
  db: Db,
  some: Voucher[],
  reader: Customer,
  view: View,
): Promise<WireVoucher[]> {
  async function namesOf(kind: ListKind): Promise<(voucher: Voucher) => { id: number; name: string }[]> {
    const ids = some.flatMap((voucher) => idsListed(voucher, kind))
    const rows = await findNames(db, kind, reader.storeId, ids)
    return (voucher) => rows.filter(({ id }) => idsListed(voucher, kind).includes(id))
  }
  const typesOf = await namesOf('customer type')
  const groupsOf = await namesOf('group')
  const productsOf = await namesOf('product')
  const brandsOf = await namesOf('brand')
  const combosOf = await namesOf('combo')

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
