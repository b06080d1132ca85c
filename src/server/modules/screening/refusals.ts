import type { ErrorTag } from '../../../contract/errors.ts'
import type { UnpaidRefusal } from '../../../domain/orders/unpaid-orders.ts'
import { ApiError } from '../../platform/http/api-error.ts'
import type { Localized } from '../../platform/text/localized.ts'

type Cause = UnpaidRefusal | 'direct_blocked'

const CAUSES: Record<Cause, Localized & { tag: ErrorTag }> = {
  blocked: {
    tag: 'TOO_MANY_OPEN_ORDERS',
    en: 'This outlet is not taking cash orders from guests just now.',
    id: 'Outlet ini sedang tidak menerima pesanan tunai dari tamu.',
  },
  direct_blocked: {
    tag: 'TOO_MANY_OPEN_ORDERS',
    en: 'This outlet is not taking this payment method from guests just now.',
    id: 'Outlet ini sedang tidak menerima metode pembayaran ini dari tamu.',
  },
  too_many: {
    tag: 'TOO_MANY_OPEN_ORDERS',
    en: 'This outlet has too many unpaid orders from guests just now.',
    id: 'Pesanan tamu yang belum dibayar di outlet ini sedang terlalu banyak.',
  },
  too_large: {
    tag: 'UNPAID_ORDER_TOO_LARGE',
    en: 'This order is too large for a guest to pay in cash.',
    id: 'Pesanan ini terlalu besar untuk dibayar tunai sebagai tamu.',
  },
  too_much_stock: {
    tag: 'UNPAID_ORDER_TOO_LARGE',
    en: "We cannot set this much of the stock aside for a guest's unpaid order.",
    id: 'Stok sebanyak ini tidak bisa kami simpan untuk pesanan tamu yang belum dibayar.',
  },
}

const ADVICE = {
  payOnline: {
    en: 'Please pay online if that is offered, log in, or contact the outlet.',
    id: 'Silakan bayar online jika tersedia, masuk ke akunmu, atau hubungi outlet.',
  },
  orderLess: {
    en: 'Please order fewer, log in, or contact the outlet.',
    id: 'Silakan kurangi jumlahnya, masuk ke akunmu, atau hubungi outlet.',
  },
  logIn: {
    en: 'Please log in, or contact the outlet.',
    id: 'Silakan masuk ke akunmu, atau hubungi outlet.',
  },
}

export function refusalError(refusal: Cause, wouldPassOnline: boolean): ApiError {
  const { tag, en, id } = CAUSES[refusal]
  const otherwise = tag === 'UNPAID_ORDER_TOO_LARGE' ? ADVICE.orderLess : ADVICE.logIn
  const advice = wouldPassOnline ? ADVICE.payOnline : otherwise
  return new ApiError(tag, { en: `${en} ${advice.en}`, id: `${id} ${advice.id}` })
}
