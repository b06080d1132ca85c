import { eq } from 'drizzle-orm'
import type { BankAccount } from '../../../../domain/payments/bank-account.ts'
import type { OwnQris } from '../../../../domain/payments/own-qris.ts'
import type { Db } from '../../../platform/db/database.ts'
import type { Store } from '../../stores/index.ts'
import { bankAccounts, qrisCodes } from './tables.ts'

/** What an outlet can be paid to now, with no gateway. A method that is switched off has nothing here. */
export interface OwnAccounts {
  qris: OwnQris | null
  bankAccounts: BankAccount[]
  uniqueRupiah: boolean
}

type Merchant = Pick<Store, 'id' | 'currency' | 'paymentsOff' | 'uniqueRupiah'>

export async function ownAccountsAt(db: Db, store: Merchant, outletId: number): Promise<OwnAccounts> {
  const takesQris = store.currency === 'IDR' && !store.paymentsOff.includes('MQ')
  const codes = takesQris ? await qrisCodesOf(db, store.id) : []
  const code =
    codes.find((each) => each.outletId === outletId) ?? codes.find((each) => each.outletId === null)
  return {
    qris: code?.qris ?? null,
    bankAccounts: store.paymentsOff.includes('MT') ? [] : await bankAccountsOf(db, store.id),
    uniqueRupiah: store.currency === 'IDR' && store.uniqueRupiah,
  }
}

export function qrisCodesOf(db: Db, storeId: number): Promise<(typeof qrisCodes.$inferSelect)[]> {
  return db.select().from(qrisCodes).where(eq(qrisCodes.storeId, storeId))
}

/** In the order in which the owner listed them. */
export function bankAccountsOf(db: Db, storeId: number): Promise<BankAccount[]> {
  const { bank, number, holder } = bankAccounts
  return db
    .select({ bank, number, holder })
    .from(bankAccounts)
    .where(eq(bankAccounts.storeId, storeId))
    .orderBy(bankAccounts.id)
}
