import { and, eq } from 'drizzle-orm'
import type { Db } from '../../../platform/db/database.ts'
import { ApiError, invalidField } from '../../../platform/http/api-error.ts'
import { findNames, idsListed, LISTS } from './lists.ts'
import { vouchers } from './tables.ts'
import type { Voucher } from './vouchers.ts'

type Terms = Pick<Voucher, 'code' | 'scope' | 'audience'>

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
  for (const { kind, path } of LISTS) {
    const known = new Set(before && idsListed(before, kind))
    const added = idsListed(terms, kind).filter((id) => !known.has(id))
    if ((await findNames(db, kind, storeId, added)).length < added.length) {
      throw invalidField(path, {
        en: 'names something that this store does not have',
        id: 'berisi pilihan yang tidak ada di toko ini',
      })
    }
  }
}
