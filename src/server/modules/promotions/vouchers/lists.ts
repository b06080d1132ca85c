import type { VoucherTerms } from '../../../../domain/pricing/voucher.ts'
import type { Db } from '../../../platform/db/database.ts'
import { catalogNames } from '../../catalog/index.ts'
import { customerNames } from '../../identity/index.ts'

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
