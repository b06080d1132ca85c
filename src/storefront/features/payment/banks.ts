import type { Bank } from '../../../domain/payments/payment.ts'
import type { Translate } from '../../i18n/texts.ts'

export const CHANNELS = ['mobile', 'atm', 'internet'] as const
export type Channel = (typeof CHANNELS)[number]

interface Way {
  /** What to sign in to. */
  place: string
  /** As the bank's own screens word it, which is in Indonesian. */
  menus: string[]
  /** The payee is chosen by the start of the account number. */
  asksForCompany?: true
}

interface BankFacts {
  name: string
  initials: string
  ways?: Record<Channel, Way>
  /** In place of `ways`, for a bank that few shoppers use: it is paid from any other, by this code. */
  code?: string
}

const COMPANY_CODE_LENGTH = 5

// oxfmt-ignore
export const BANK_FACTS: Record<Bank, BankFacts> = {
  MANDIRI: { name: 'Mandiri', initials: 'MDR', ways: {
    mobile: { place: "Livin' by Mandiri", menus: ['Bayar/VA'] },
    atm: { place: 'Mandiri', menus: ['Bayar/Beli', 'Multipayment'], asksForCompany: true },
    internet: { place: 'Mandiri Internet Banking', menus: ['Bayar', 'Multipayment'], asksForCompany: true },
  } },
  BNI: { name: 'BNI', initials: 'BNI', ways: {
    mobile: { place: 'wondr by BNI', menus: ['Virtual Account', 'Tujuan Baru'] },
    atm: { place: 'BNI', menus: ['Menu Lainnya', 'Transfer', 'Virtual Account Billing'] },
    internet: { place: 'BNI Internet Banking', menus: ['Transfer', 'Virtual Account Billing'] },
  } },
  BRI: { name: 'BRI', initials: 'BRI', ways: {
    mobile: { place: 'BRImo', menus: ['BRIVA', 'Tambah Transaksi Baru'] },
    atm: { place: 'BRI', menus: ['Transaksi Lain', 'Pembayaran', 'Lainnya', 'BRIVA'] },
    internet: { place: 'Internet Banking BRI', menus: ['Pembayaran', 'BRIVA'] },
  } },
  PERMATA: { name: 'Permata', initials: 'PMT', ways: {
    mobile: { place: 'Permata ME', menus: ['Bayar Tagihan', 'Virtual Account'] },
    atm: { place: 'Permata', menus: ['Transaksi Lainnya', 'Pembayaran', 'Pembayaran Lainnya', 'Virtual Account'] },
    internet: { place: 'PermataNet', menus: ['Pembayaran Tagihan', 'Virtual Account'] },
  } },
  BCA: { name: 'BCA', initials: 'BCA', ways: {
    mobile: { place: 'myBCA / BCA mobile', menus: ['Transfer / m-Transfer', 'Virtual Account'] },
    atm: { place: 'BCA', menus: ['Transaksi Lainnya', 'Transfer', 'Ke Rek BCA Virtual Account'] },
    internet: { place: 'KlikBCA', menus: ['Transfer Dana', 'Transfer ke BCA Virtual Account'] },
  } },
  SAHABAT_SAMPOERNA: { name: 'Sahabat Sampoerna', initials: 'BSS', code: '523' },
}

export function guideSteps(
  bank: Bank,
  channel: Channel,
  payee: { number: string; biller: string | null; total: string },
  t: Translate,
): string[] {
  const { name, ways, code } = BANK_FACTS[bank]
  const way = ways?.[channel]
  const { number, biller, total } = payee
  const company = biller ?? number.slice(0, COMPANY_CODE_LENGTH)
  const opening = way
    ? [t(`guide.start_${channel}`, way), t('guide.choose', { menus: way.menus.join(' › ') })]
    : [t(`guide.start_any_${channel}`), t('guide.other_bank', { name, code })]
  return [
    ...opening,
    ...(biller || way?.asksForCompany ? [t('guide.company', { company })] : []),
    t(biller ? 'guide.bill_key' : 'guide.number', { number }),
    t('guide.amount', { total }),
    t(`guide.confirm_${channel}`),
  ]
}
