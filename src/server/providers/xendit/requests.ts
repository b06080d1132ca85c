import { toMajor } from '../../../domain/money.ts'
import { MINUTE } from '../../../domain/time/zoned-time.ts'
import { channelCode, type ChargeRequest, GATEWAY_CURRENCY, type RefundRequest } from '../payments/gateway.ts'
import { CHANNELS } from './channels.ts'

/** Xendit wants ten minutes. An attempt with less left is cancelled at its own deadline. */
const SHORTEST_SESSION = 11 * MINUTE
/** Banks refuse an account that is named like a bank or like the government. */
const RESERVED_WORDS =
  /\b(bank|bca|bni|bri|bsi|btn|cimb|mandiri|permata|sampoerna|pemerintah|kementerian|dinas|pajak|bpjs|polri)\b/gi
const REFUND_REASONS = {
  cancelled: 'CANCELLATION',
  duplicate: 'DUPLICATE',
  requested: 'REQUESTED_BY_CUSTOMER',
}

export function paymentRequestBody(request: ChargeRequest): object {
  return {
    ...commonFields(request),
    type: 'PAY',
    request_amount: toMajor(request.amount, GATEWAY_CURRENCY),
    channel_code: CHANNELS[channelCode(request)]?.code,
    channel_properties: channelProperties(request),
  }
}

export function cardSessionBody(request: ChargeRequest): object {
  return {
    ...commonFields(request),
    session_type: 'PAY',
    mode: 'PAYMENT_LINK',
    amount: toMajor(request.amount, GATEWAY_CURRENCY),
    allowed_payment_channels: [CHANNELS[channelCode(request)]?.code],
    customer: {
      type: 'INDIVIDUAL',
      reference_id: request.reference.replace(/[^a-z\d]/gi, ''),
      individual_detail: { given_names: plainName(request.customerName, 'Customer') },
    },
    locale: request.locale,
    expires_at: new Date(Math.max(request.expiresAt, request.now + SHORTEST_SESSION)).toISOString(),
    success_return_url: request.returnUrl,
    cancel_return_url: request.returnUrl,
  }
}

export function refundBody({ reference, paymentId, amount, currency, reason }: RefundRequest): object {
  return {
    reference_id: reference,
    payment_id: paymentId,
    amount: toMajor(amount, currency),
    reason: REFUND_REASONS[reason],
  }
}

function commonFields({ reference, storeName, orderNumber, lines }: ChargeRequest): object {
  return {
    reference_id: reference,
    country: 'ID',
    currency: GATEWAY_CURRENCY,
    description: `${storeName} ${orderNumber}`,
    items: lines.map(({ kind, name, amount }, index) => ({
      reference_id: String(index + 1),
      type: kind === 'goods' ? 'PHYSICAL_PRODUCT' : 'FEE',
      category: kind,
      name: Array.from(name).slice(0, 100).join(''),
      net_unit_amount: toMajor(amount, GATEWAY_CURRENCY),
      currency: GATEWAY_CURRENCY,
      quantity: 1,
    })),
  }
}

function channelProperties({ method, phone, storeName, returnUrl, expiresAt }: ChargeRequest): object {
  if (method === 'OQ') return {}
  if (method === 'OVO') return { account_mobile_number: phone }
  if (method === 'BT') {
    const name = plainWords(storeName).replace(RESERVED_WORDS, '')
    return { display_name: plainName(name, 'Toko'), expires_at: new Date(expiresAt).toISOString() }
  }
  return { success_return_url: returnUrl, failure_return_url: returnUrl }
}

/** Three to twenty plain letters and spaces, which every bank and card page takes. */
function plainName(name: string, fallback: string): string {
  const plain = plainWords(name).slice(0, 20).trim()
  return plain.length >= 3 ? plain : fallback
}

function plainWords(text: string): string {
  const unaccented = text.normalize('NFD').replace(/\p{M}/gu, '')
  return unaccented.match(/[a-z]+/gi)?.join(' ') ?? ''
}
