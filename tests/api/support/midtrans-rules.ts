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
  validate,
} from 'superstruct'

export interface ChargeBody {
  payment_type?: string
  transaction_details: { order_id: string; gross_amount: number }
  item_details: { name: string; price: number; quantity: number }[]
  bank_transfer?: { bank: string }
  gopay?: { callback_url: string }
  shopeepay?: { callback_url: string }
  callbacks?: { finish: string }
  custom_expiry?: { order_time: string; expiry_duration: number; unit: keyof typeof UNITS }
  expiry?: { start_time: string; duration: number }
  page_expiry?: { duration: number }
}

const MILLION = 1_000_000
const DAY = 86_400_000
const UNITS = { second: 1000, minute: 60_000, hour: 3_600_000, day: DAY }
const time = pattern(string(), /^\d{4}-\d\d-\d\d \d\d:\d\d:\d\d \+0700$/)
const address = pattern(string(), /^https?:\/\//)
const rupiah = min(integer(), 1)

/** Midtrans's published channels, written out again so that a slip in the adapter's table shows. */
const CHANNELS: Record<string, [least: number, most: number, longestDays: number]> = {
  qris: [1, 10 * MILLION, 7],
  gopay: [1, 20 * MILLION, 7],
  shopeepay: [1, 20 * MILLION, 5],
  echannel: [1, 50_000 * MILLION, 180],
  bni: [1, Infinity, 180],
  bri: [1, 20_000 * MILLION, 180],
  permata: [1, 9_999_999_999, 180],
  bca: [10_000, 20_000 * MILLION, 180],
  credit_card: [10_000, 999_999_999, 7],
}

const DETAILS = {
  qris: object({ acquirer: enums(['gopay', 'airpay shopee']) }),
  gopay: object({ enable_callback: literal(true), callback_url: address }),
  shopeepay: object({ callback_url: address }),
  echannel: object({ bill_info1: size(string(), 1, 10), bill_info2: size(string(), 1, 30) }),
  bank_transfer: object({ bank: enums(['bca', 'bni', 'bri', 'permata']) }),
} as unknown as Record<string, Struct<unknown, unknown>>

const common = {
  transaction_details: object({ order_id: pattern(string(), /^[\w~.-]{1,50}$/), gross_amount: rupiah }),
  item_details: array(
    object({
      id: optional(string()),
      name: size(string(), 1, 50),
      price: integer(),
      quantity: min(integer(), 1),
    }),
  ),
}

const CardPage = object({
  ...common,
  enabled_payments: size(array(literal('credit_card')), 1),
  credit_card: object({ secure: literal(true) }),
  callbacks: object({ finish: address, error: optional(address) }),
  expiry: object({ start_time: time, duration: min(integer(), 1), unit: literal('minutes') }),
  page_expiry: object({ duration: min(integer(), 5), unit: literal('minutes') }),
})

const Refund = object({
  refund_key: pattern(string(), /^[\w-]+$/),
  amount: rupiah,
  reason: size(string(), 1, 255),
})

export const channelOf = (body: ChargeBody): string =>
  body.bank_transfer?.bank ?? body.payment_type ?? 'credit_card'

export function deadlineOf({ custom_expiry: custom, expiry }: ChargeBody): number {
  const instant = (text: string) => Date.parse(text.replace(' ', 'T').replace(' +0700', '+07:00'))
  return custom
    ? instant(custom.order_time) + custom.expiry_duration * UNITS[custom.unit]
    : instant(expiry!.start_time) + expiry!.duration * UNITS.minute
}

function faultInTerms(body: ChargeBody, now: number): string | undefined {
  const [least, most, longestDays] = CHANNELS[channelOf(body)]!
  const amount = body.transaction_details.gross_amount
  const life = deadlineOf(body) - now
  if (amount < least || amount > most) return 'The amount is out of range'
  // A time has no milliseconds, so up to a second of the 20 may be gone.
  if (life <= 19_000 || life > longestDays * DAY) return 'The expiry is out of range'
  const total = body.item_details.reduce((sum, item) => sum + item.price * item.quantity, 0)
  return total === amount ? undefined : `The items add up to ${total}, not ${amount}`
}

export function faultInCharge(body: ChargeBody, now: number): string | undefined {
  const type = body.payment_type ?? ''
  if (!DETAILS[type]) return `There is no payment type ${type}`
  const expiry = object({
    order_time: time,
    expiry_duration: min(integer(), 1),
    unit: enums(Object.keys(UNITS)),
  })
  const Charge = object({ ...common, payment_type: string(), [type]: DETAILS[type], custom_expiry: expiry })
  return validate(body, Charge)[0]?.message ?? faultInTerms(body, now)
}

export function faultInCardPage(body: ChargeBody, now: number): string | undefined {
  return validate(body, CardPage)[0]?.message ?? faultInTerms(body, now)
}

export function faultInRefund(body: unknown): string | undefined {
  return validate(body, Refund)[0]?.message
}

/** How much of a payment Midtrans refunds, so long after it. */
export function refundable(channel: string, issuer: string, age: number): 'any' | 'whole' | 'none' {
  const days = { qris: issuer === 'gopay' ? 45 : 7, gopay: 45, shopeepay: 365, credit_card: Infinity }[
    channel
  ]
  if (!days || age > days * DAY) return 'none'
  return channel === 'shopeepay' ? 'whole' : 'any'
}
