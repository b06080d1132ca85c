import type { BankAccount } from '../../../../domain/payments/bank-account.ts'
import type { OwnQris } from '../../../../domain/payments/own-qris.ts'
import type { Localized } from '../../../platform/text/localized.ts'

/** Two codes may share a name and an NMID, so the checksum is given too. */
export function qrisChange(
  outlet: string | undefined,
  before: OwnQris | null,
  after: OwnQris | null,
): Localized {
  const name = (qris: OwnQris | null): string | undefined =>
    qris
      ? `${qris.name} (${[qris.city, qris.nmid, `#${qris.payload.slice(-4)}`].filter(Boolean).join(', ')})`
      : undefined
  const what = { en: `the QRIS of ${outlet ?? 'the store'}`, id: `QRIS ${outlet ?? 'toko'}` }
  return change(what, name(before), name(after))
}

export function bankAccountsChange(before: BankAccount[], after: BankAccount[]): Localized {
  const name = (accounts: BankAccount[]): string =>
    accounts.map(({ bank, number, holder }) => `${bank} ${number} (${holder})`).join('; ')
  return change({ en: 'the bank accounts', id: 'rekening bank' }, name(before), name(after))
}

function change(what: Localized, before?: string, after?: string): Localized {
  return {
    en: `Changed ${what.en} from ${before || 'none'} to ${after || 'none'}`,
    id: `Mengubah ${what.id} dari ${before || 'kosong'} menjadi ${after || 'kosong'}`,
  }
}
