import type { WireDayReport } from '../../../contract/console/reports.ts'
import type { Minor } from '../../../domain/money.ts'
import type { Localized } from '../../platform/text/localized.ts'
import type { Entry } from './entries.ts'

export interface Row {
  heading: Localized
  of: (entry: Entry) => Minor
}

/** For any entry, they add up to its total. */
export const ROWS: Record<keyof WireDayReport['rows'], Row> = {
  items: { heading: { en: 'Subtotal', id: 'Subtotal' }, of: (entry) => entry.subtotal },
  sale_discount: {
    heading: { en: 'Sale discount', id: 'Diskon promo' },
    of: (entry) => 0 - entry.saleDiscount,
  },
  vouchers: { heading: { en: 'Voucher', id: 'Voucher' }, of: (entry) => 0 - entry.voucherDiscount },
  points: { heading: { en: 'Points', id: 'Poin' }, of: (entry) => 0 - entry.pointsDiscount },
  refunds: { heading: { en: 'Refunds', id: 'Refund' }, of: (entry) => 0 - entry.refunded },
  service_charge: {
    heading: { en: 'Service charge', id: 'Biaya layanan' },
    of: (entry) => entry.serviceCharge,
  },
  tax_added: {
    heading: { en: 'Tax added', id: 'Pajak ditambahkan' },
    of: (entry) => (entry.taxIncluded ? 0 : entry.tax),
  },
  shipping: { heading: { en: 'Delivery', id: 'Ongkos kirim' }, of: (entry) => entry.shipping },
  insurance: { heading: { en: 'Insurance', id: 'Asuransi' }, of: (entry) => entry.insurance },
  fees: { heading: { en: 'Fee', id: 'Biaya transaksi' }, of: (entry) => entry.fee },
  rounding: { heading: { en: 'Rounding', id: 'Pembulatan' }, of: (entry) => entry.rounding },
}

export function includedTax(entry: Entry): Minor {
  return entry.taxIncluded ? entry.tax : 0
}
