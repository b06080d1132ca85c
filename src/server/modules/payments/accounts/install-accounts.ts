import { readQris } from '../../../../domain/payments/own-qris.ts'
import { SetupError } from '../../../platform/setup-error.ts'
import type { Installation, StoreBlueprint } from '../../stores/index.ts'
import { replaceBankAccounts, replaceQris } from './own-accounts.ts'

export async function installOwnAccounts(
  { tx, store, outletNamed }: Installation,
  { qris, outlets = [], bankAccounts = [] }: StoreBlueprint,
): Promise<void> {
  const places = [{ id: null, qris }, ...outlets.map((each) => ({ ...each, id: outletNamed(each.urlId).id }))]
  for (const { id, qris: text } of places) {
    if (text === undefined) continue
    const reading = readQris(text)
    if ('fault' in reading) throw new SetupError(`"${text}" is not a reusable QRIS (${reading.fault}).`)
    await replaceQris(tx, store.id, id, reading.qris)
  }
  await replaceBankAccounts(tx, store.id, bankAccounts)
}
