import { randomUUID } from 'node:crypto'
import type { OnlineMethod } from '../../../src/domain/payments/settlement.ts'
import type { StandInCharge, StandInPayment } from './gateway-stand-in.ts'
import { objectionToRefund, type XenditPayment } from './xendit-refunds.ts'
import type { Item } from './xendit-rules.ts'

export interface ChargeBody {
  reference_id: string
  items: Item[]
  amount?: number
  request_amount?: number
  channel_code?: string
  channel_properties?: Record<string, string>
  success_return_url?: string
}

/** These outlive any order, and take no expiry of their own. */
const FIXED_LIFE_HOURS: Record<string, number> = { QRIS: 48, DANA: 24 }

// oxfmt-ignore
const METHODS: Record<string, OnlineMethod> = {
  QRIS: 'OQ', OVO: 'OVO', DANA: 'DANA', LINKAJA: 'LINKAJA', SHOPEEPAY: 'ShopeePay', CARDS: 'CC',
}

/** A payment request or a card session, as Xendit keeps it. */
export class XenditCharge implements StandInCharge {
  readonly body: ChargeBody
  readonly channel: string
  readonly amount: number
  readonly requestId = `pr-${randomUUID()}`
  readonly id: string
  readonly accountNumber = String(Math.random()).slice(2, 14)
  readonly qrString = `00020101021226570011ID.DANA.WWW0118${this.requestId}5802ID6304ABCD`
  readonly checkoutUrl = `https://wallet.example/${this.requestId}`
  readonly deeplinkUrl = `https://link.wallet.example/${this.requestId}`
  state: 'open' | 'paid' | 'FAILED' | 'EXPIRED' | 'CANCELED' = 'open'
  failureCode: string | undefined
  issuer = 'GoPay'
  readonly payments: XenditPayment[] = []
  readonly #clock: () => number
  readonly #createdAt: number

  constructor(body: ChargeBody, clock: () => number) {
    this.body = body
    this.#clock = clock
    this.#createdAt = clock()
    this.channel = body.channel_code ?? 'CARDS'
    this.amount = body.request_amount ?? body.amount ?? 0
    this.id = this.channel === 'CARDS' ? `ps-${randomUUID()}` : this.requestId
  }

  get reference(): string {
    return this.body.reference_id
  }

  get method(): OnlineMethod {
    return METHODS[this.channel] ?? 'BT'
  }

  get lines(): StandInCharge['lines'] {
    return this.body.items.map(({ name, net_unit_amount: amount }) => ({ name, amount }))
  }

  get received(): StandInPayment[] {
    return this.payments.map((payment) => {
      const amount = payment.captures[0]!.capture_amount
      const takes = (part: number) => !objectionToRefund(part, payment, [], this.#clock())
      return {
        id: payment.payment_id,
        amount,
        refundable: takes(1) ? 'any' : takes(amount) ? 'whole' : 'none',
      }
    })
  }

  get hasLapsed(): boolean {
    const hours = FIXED_LIFE_HOURS[this.channel] ?? Infinity
    return this.state === 'open' && this.#clock() >= this.#createdAt + hours * 3_600_000
  }

  get returnPath(): string {
    return new URL(this.body.success_return_url ?? this.body.channel_properties?.success_return_url ?? '')
      .pathname
  }

  pay(amount = this.amount, currency = 'IDR'): object {
    const payment = {
      ...this.#payment('SUCCEEDED'),
      currency,
      created: new Date(this.#clock()).toISOString(),
      captures: [{ capture_amount: amount }],
      payment_details: { issuer_name: this.channel === 'QRIS' ? this.issuer : this.channel },
    }
    this.state = 'paid'
    this.payments.push(payment)
    return callback('payment.capture', payment)
  }

  fail(failureCode: string): object {
    if (this.channel !== 'CARDS') Object.assign(this, { state: 'FAILED', failureCode })
    return callback('payment.failure', { ...this.#payment('FAILED'), failure_code: failureCode })
  }

  expire(): object {
    this.state = 'EXPIRED'
    return callback(
      this.channel === 'CARDS' ? 'payment_session.expired' : 'payment_request.expiry',
      this.toJSON(),
    )
  }

  toJSON(): object {
    const paymentId = this.payments.at(-1)?.payment_id
    const [open, paid] = this.channel === 'CARDS' ? ['ACTIVE', 'COMPLETED'] : ['REQUIRES_ACTION', 'SUCCEEDED']
    const status = this.state === 'open' ? open : this.state === 'paid' ? paid : this.state
    const shared = { ...this.body, status, payment_request_id: this.requestId }
    return this.channel === 'CARDS'
      ? { ...shared, payment_session_id: this.id, payment_link_url: this.checkoutUrl, payment_id: paymentId }
      : { ...shared, actions: this.#actions(), latest_payment_id: paymentId, failure_code: this.failureCode }
  }

  #actions(): object[] {
    const shown = (descriptor: string, value: string) => [{ type: 'PRESENT_TO_CUSTOMER', descriptor, value }]
    if (this.channel === 'OVO') return []
    if (this.channel === 'QRIS') return shown('QR_STRING', this.qrString)
    if (this.channel.endsWith('_VIRTUAL_ACCOUNT')) return shown('VIRTUAL_ACCOUNT_NUMBER', this.accountNumber)
    const web = { type: 'REDIRECT_CUSTOMER', descriptor: 'WEB_URL', value: this.checkoutUrl }
    if (this.channel === 'LINKAJA') return [web]
    return [web, { ...web, descriptor: 'DEEPLINK_URL', value: this.deeplinkUrl }]
  }

  #payment(status: string) {
    return {
      payment_id: `py-${randomUUID()}`,
      payment_request_id: this.requestId,
      reference_id: `${this.body.reference_id}${this.channel === 'CARDS' ? '_k3Jd9a' : ''}`,
      status,
      request_amount: this.amount,
      currency: 'IDR',
      channel_code: this.channel,
    }
  }
}

export function callback(event: string, data: object): object {
  return { event, business_id: 'business-1', created: '2025-01-10T03:00:00.000Z', data }
}
