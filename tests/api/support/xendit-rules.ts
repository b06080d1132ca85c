import {
  array,
  enums,
  integer,
  literal,
  min,
  object,
  optional,
  pattern,
  size,
  string,
  type Struct,
  unknown,
  validate,
} from 'superstruct'

const MILLION = 1_000_000
const timestamp = pattern(string(), /^\d{4}-\d\d-\d\dT[\d:.]+Z$/)
const address = pattern(string(), /^https?:\/\//)
const secureAddress = pattern(string(), /^https:\/\//)
const rupiah = min(integer(), 1)
const returning = object({ success_return_url: address, failure_return_url: address })
const account = object({
  display_name: pattern(string(), /^(?!.*\b(bank|bca|bni|bri|mandiri|pemerintah)\b)[a-z ]{3,}$/i),
  expires_at: timestamp,
})

type Channel = [least: number, most: number, properties: Struct<unknown, unknown>]

/** Xendit's published channels, written out again so that a slip in the adapter's table shows. */
const CHANNELS = {
  MANDIRI_VIRTUAL_ACCOUNT: [1, 50_000 * MILLION, account],
  BRI_VIRTUAL_ACCOUNT: [1, 50_000 * MILLION, account],
  BSS_VIRTUAL_ACCOUNT: [1, 50_000 * MILLION, account],
  BNI_VIRTUAL_ACCOUNT: [1, 50_000 * MILLION, account],
  PERMATA_VIRTUAL_ACCOUNT: [1, 9_999_999_999, account],
  BCA_VIRTUAL_ACCOUNT: [10_000, 50 * MILLION, account],
  QRIS: [1, 10 * MILLION, object({})],
  OVO: [100, 20 * MILLION, object({ account_mobile_number: pattern(string(), /^\+62\d{8,12}$/) })],
  DANA: [100, 20 * MILLION, returning],
  LINKAJA: [100, 10 * MILLION, returning],
  SHOPEEPAY: [100, 20 * MILLION, returning],
} as unknown as Record<string, Channel>

const common = {
  reference_id: size(string(), 1, 255),
  country: literal('ID'),
  currency: literal('IDR'),
  description: optional(size(string(), 1, 1000)),
  items: array(
    object({
      reference_id: size(string(), 1, 255),
      type: enums(['PHYSICAL_PRODUCT', 'FEE']),
      category: size(string(), 1, 255),
      name: size(string(), 1, 255),
      net_unit_amount: rupiah,
      currency: literal('IDR'),
      quantity: min(integer(), 1),
    }),
  ),
}

const PaymentRequest = object({
  ...common,
  type: literal('PAY'),
  request_amount: rupiah,
  channel_code: enums(Object.keys(CHANNELS)),
  channel_properties: unknown(),
})

const Session = object({
  ...common,
  session_type: literal('PAY'),
  mode: literal('PAYMENT_LINK'),
  amount: size(integer(), 5000, 200 * MILLION),
  allowed_payment_channels: size(array(literal('CARDS')), 1),
  customer: object({
    type: literal('INDIVIDUAL'),
    reference_id: pattern(string(), /^[a-z\d]+$/i),
    individual_detail: object({ given_names: pattern(string(), /^[a-z\d ]+$/i) }),
  }),
  locale: enums(['en', 'id']),
  expires_at: timestamp,
  success_return_url: secureAddress,
  cancel_return_url: secureAddress,
})

const Refund = object({
  reference_id: size(string(), 1, 255),
  payment_id: pattern(string(), /^py-/),
  amount: rupiah,
  reason: enums(['FRAUDULENT', 'DUPLICATE', 'REQUESTED_BY_CUSTOMER', 'CANCELLATION', 'OTHERS']),
})

export interface Item {
  name: string
  net_unit_amount: number
  quantity: number
}

function faultInItems(items: Item[], amount: number): string | undefined {
  const total = items.reduce((sum, item) => sum + item.net_unit_amount * item.quantity, 0)
  return total === amount ? undefined : `The items add up to ${total}, not ${amount}`
}

export function faultInPaymentRequest(body: unknown): string | undefined {
  const [error, request] = validate(body, PaymentRequest)
  if (error) return error.message
  const [least, most, properties] = CHANNELS[request.channel_code]!
  if (request.request_amount < least || request.request_amount > most) return 'The amount is out of range'
  const [fault] = validate(request.channel_properties, properties)
  return fault?.message ?? faultInItems(request.items, request.request_amount)
}

export function faultInSession(body: unknown, now: number): string | undefined {
  const [error, session] = validate(body, Session)
  if (error) return error.message
  if (Date.parse(session.expires_at) < now + 600_000) return 'expires_at is less than ten minutes ahead'
  return faultInItems(session.items, session.amount)
}

export function faultInRefund(body: unknown): string | undefined {
  return validate(body, Refund)[0]?.message
}
