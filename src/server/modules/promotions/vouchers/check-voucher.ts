import { and, eq, inArray } from 'drizzle-orm'
import type { Db } from '../../../platform/db/database.ts'
import { ApiError, invalidField } from '../../../platform/http/api-error.ts'
import { brands, combos, productGroups, products } from '../../catalog/tables.ts'
import { customers, customerTypes } from '../../identity/customers/tables.ts'
import { vouchers } from './tables.ts'
import type { Voucher } from './vouchers.ts'
import type { NamedTable } from './wire.ts'

type Terms = Pick<Voucher, 'code' | 'scope' | 'audience'>

const LISTS: [path: string, NamedTable | typeof customers, (terms: Terms) => number[] | null | undefined][] =
  [
    ['range.product_ids', products, ({ scope }) => scope.range?.productIds],
    ['range.group_ids', productGroups, ({ scope }) => scope.range?.groupIds],
    ['brand_ids', brands, ({ scope }) => scope.brandIds],
    ['combo_ids', combos, ({ scope }) => scope.comboIds],
    ['customer_ids', customers, ({ audience }) => audience.customerIds],
    ['customer_type_ids', customerTypes, ({ audience }) => audience.customerTypeIds],
  ]

/**
 * Its code must be free, and what it newly names must be the store's. What it named before may since have gone, and
 * stays: dropping the last of its customers would open it to everybody.
 */
export async function checkVoucher(db: Db, storeId: number, terms: Terms, before?: Terms): Promise<void> {
  const hasCode = and(eq(vouchers.storeId, storeId), eq(vouchers.code, terms.code))
  if (terms.code !== before?.code && (await db.$count(vouchers, hasCode))) {
    throw new ApiError('NAME_TAKEN', {
      en: `Another voucher has the code ${terms.code}.`,
      id: `Kode ${terms.code} sudah dipakai voucher lain.`,
    })
  }
  for (const [path, table, idsIn] of LISTS) {
    const known = new Set(before && idsIn(before))
    const added = (idsIn(terms) ?? []).filter((id) => !known.has(id))
    if (added.length === 0) continue
    if ((await db.$count(table, and(eq(table.storeId, storeId), inArray(table.id, added)))) < added.length) {
      throw invalidField(path, {
        en: 'names something that this store does not have',
        id: 'berisi pilihan yang tidak ada di toko ini',
      })
    }
  }
}
