import { toMajor } from '../../../domain/money.ts'
import { MINUTE, zonedTimestamp } from '../../../domain/time/zoned-time.ts'
import { type ChargeRequest, GATEWAY_CURRENCY, type RefundRequest } from '../payments/gateway.ts'

/** The least that Midtrans takes. An attempt with less left is cancelled at its own deadline. */
const SHORTEST_CHARGE_SECONDS = 20
const SHORTEST_PAGE_MINUTES = 5

/** GoPay shows it in the shopper's history. */
const REFUND_REASONS = {
  cancelled: 'Pesanan dibatalkan',
  duplicate: 'Pembayaran ganda',
  requested: 'Pengembalian dana dari toko',
}

export function chargeBody(request: ChargeRequest): object {
  const { now, expiresAt } = request
  const seconds = Math.max(Math.ceil((expiresAt - now) / 1000), SHORTEST_CHARGE_SECONDS)
  return {
    ...commonFields(request),
    ...methodFields(request),
    custom_expiry: { order_time: midtransTime(now), expiry_duration: seconds, unit: 'second' },
  }
}

export function cardPageBody(request: ChargeRequest): object {
  const { now, expiresAt, returnUrl } = request
  const duration = Math.max(Math.ceil((expiresAt - now) / MINUTE), SHORTEST_PAGE_MINUTES)
  return {
    ...commonFields(request),
    enabled_payments: ['credit_card'],
    // 3-D Secure.
    credit_card: { secure: true },
    callbacks: { finish: returnUrl, error: returnUrl },
    expiry: { start_time: midtransTime(now), duration, unit: 'minutes' },
    page_expiry: { duration, unit: 'minutes' },
  }
}

export function refundBody({ reference, amount, currency, reason }: RefundRequest): object {
  return { refund_key: reference, amount: toMajor(amount, currency), reason: REFUND_REASONS[reason] }
}

function commonFields({ reference, amount, lines }: ChargeRequest): object {
  return {
    transaction_details: { order_id: reference, gross_amount: toMajor(amount, GATEWAY_CURRENCY) },
    item_details: lines.map((line, index) => ({
      id: String(index + 1),
      name: plainText(line.name, 50) || 'Item',
      price: toMajor(line.amount, GATEWAY_CURRENCY),
      quantity: 1,
    })),
  }
}

function methodFields({ method, bank, orderNumber, returnUrl }: ChargeRequest): object {
  if (method === 'OQ') return { payment_type: 'qris', qris: { acquirer: 'gopay' } }
  if (method === 'GoPay')
    return { payment_type: 'gopay', gopay: { enable_callback: true, callback_url: returnUrl } }
  if (method === 'ShopeePay') return { payment_type: 'shopeepay', shopeepay: { callback_url: returnUrl } }
  if (bank === 'MANDIRI')
    return { payment_type: 'echannel', echannel: { bill_info1: 'Pesanan', bill_info2: orderNumber } }
  return { payment_type: 'bank_transfer', bank_transfer: { bank: bank?.toLowerCase() } }
}

/** As `2025-01-10 10:00:00 +0700`, wherever the outlet and the server are. */
function midtransTime(instant: number): string {
  return `${zonedTimestamp(instant, 'Asia/Jakarta').slice(0, 19).replace('T', ' ')} +0700`
}

/** Names are passed on to banks and wallets, which take less than Midtrans does. */
function plainText(text: string, length: number): string {
  const unaccented = text.normalize('NFD').replace(/\p{M}/gu, '')
  return (unaccented.match(/[\w.,()/-]+/g) ?? []).join(' ').slice(0, length).trim()
}
