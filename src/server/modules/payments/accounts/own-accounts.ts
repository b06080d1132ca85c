import { and, eq, isNull } from 'drizzle-orm'
import type { BankAccount } from '../../../../domain/payments/bank-account.ts'
import type { OwnQris } from '../../../../domain/payments/own-qris.ts'
import type { OwnSwitch } from '../../../../domain/payments/payment-switches.ts'
import type { Db, Tx } from '../../../platform/db/database.ts'
import { insertMany } from '../../../platform/db/insert-many.ts'
import type { Store } from '../../stores/index.ts'
import { bankAccounts, qrisCodes } from './tables.ts'

/** What an outlet can be paid to now, with no gateway. A method that is switched off has nothing here. */
export interface OwnAccounts {
  qris: OwnQris | null
  bankAccounts: BankAccount[]
  uniqueRupiah: boolean
}

type PlacedQris = typeof qrisCodes.$inferSelect

type Merchant = Pick<Store, 'id' | 'currency' | 'paymentsOff' | 'uniqueRupiah'>

export async function ownAccountsAt(db: Db, store: Merchant, outletId: number): Promise<OwnAccounts> {
  const codes = await codesInUse(db, store)
  const code =
    codes.find((each) => each.outletId === outletId) ?? codes.find((each) => each.outletId === null)
  return {
    qris: code?.qris ?? null,
    bankAccounts: await accountsInUse(db, store),
    uniqueRupiah: store.currency === 'IDR' && store.uniqueRupiah,
  }
}

/** The methods by which one outlet at least can be paid now, with no gateway. */
export async function ownMethodsOf(db: Db, store: Merchant): Promise<OwnSwitch[]> {
  const methods: OwnSwitch[] = []
  if ((await codesInUse(db, store)).length > 0) methods.push('MQ')
  if ((await accountsInUse(db, store)).length > 0) methods.push('MT')
  return methods
}

async function codesInUse(db: Db, store: Merchant): Promise<PlacedQris[]> {
  return store.currency === 'IDR' && !store.paymentsOff.includes('MQ') ? qrisCodesOf(db, store.id) : []
}

async function accountsInUse(db: Db, store: Merchant): Promise<BankAccount[]> {
  return store.paymentsOff.includes('MT') ? [] : bankAccountsOf(db, store.id)
}

export function qrisCodesOf(db: Db, storeId: number): Promise<PlacedQris[]> {
  return db.select().from(qrisCodes).where(eq(qrisCodes.storeId, storeId)).orderBy(qrisCodes.outletId)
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

/** With a null outlet, the store's code. With a null code, it only removes. */
export async function replaceQris(
  tx: Tx,
  storeId: number,
  outletId: number | null,
  qris: OwnQris | null,
): Promise<void> {
  const place = outletId === null ? isNull(qrisCodes.outletId) : eq(qrisCodes.outletId, outletId)
  await tx.delete(qrisCodes).where(and(eq(qrisCodes.storeId, storeId), place))
  if (qris) await tx.insert(qrisCodes).values({ storeId, outletId, qris })
}

export async function replaceBankAccounts(tx: Tx, storeId: number, accounts: BankAccount[]): Promise<void> {
  await tx.delete(bankAccounts).where(eq(bankAccounts.storeId, storeId))
  await insertMany(
    tx,
    bankAccounts,
    accounts.map((account) => ({ ...account, storeId })),
  )
}
