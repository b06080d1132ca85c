import type { WireDayReport } from '../../../contract/console/reports.ts'
import type { Minor } from '../../../domain/money.ts'
import type { Localized } from '../../localized.ts'
import type { OrderRow } from '../orders/find-orders.ts'

interface Row {
  heading: Localized
  of: (order: OrderRow) => Minor
}

/** For any order, they add up to its total. */
export const ROWS: Record<keyof WireDayReport['rows'], Row> = {
  items: { heading: { en: 'Subtotal', id: 'Subtotal' }, of: (order) => order.subtotal },
  sale_discount: {
    heading: { en: 'Sale discount', id: 'Diskon promo' },
    of: (order) => 0 - order.saleDiscount,
  },
  vouchers: { heading: { en: 'Voucher', id: 'Voucher' }, of: (order) => 0 - order.voucherDiscount },
  points: { heading: { en: 'Points', id: 'Poin' }, of: (order) => 0 - order.pointsDiscount },
  service_charge: {
    heading: { en: 'Service charge', id: 'Biaya layanan' },
    of: (order) => order.serviceCharge,
  },
  tax_added: {
    heading: { en: 'Tax added', id: 'Pajak ditambahkan' },
    of: (order) => (order.taxIncluded ? 0 : order.tax),
  },
  shipping: { heading: { en: 'Delivery', id: 'Ongkos kirim' }, of: (order) => order.shipping },
  insurance: { heading: { en: 'Insurance', id: 'Asuransi' }, of: (order) => order.insurance },
  fees: { heading: { en: 'Fee', id: 'Biaya transaksi' }, of: (order) => order.fee },
  rounding: { heading: { en: 'Rounding', id: 'Pembulatan' }, of: (order) => order.rounding },
}

export function includedTax(order: OrderRow): Minor {
  return order.taxIncluded ? order.tax : 0
}
