import { randomUUID } from 'node:crypto'
import type { IncomingMessage } from 'node:http'
import {
  type Answer,
  GatewayStandIn,
  type StandInPayment,
  TIMEOUT_MS,
  type Traits,
  useStandIn,
} from './gateway-stand-in.ts'
import { callback, type ChargeBody, XenditCharge } from './xendit-charge.ts'
import { asReply, objectionToRefund, type XenditPayment, type XenditRefund } from './xendit-refunds.ts'
import { faultInPaymentRequest, faultInRefund, faultInSession } from './xendit-rules.ts'
import { DEFAULT_SETTINGS } from '../../../src/server/providers/registry.ts'

export const XENDIT_KEYS = { secret_key: 'xnd_development_k8Tq2', callback_token: 'callback-token-5e1' }
export const LIVE_KEYS = { ...XENDIT_KEYS, secret_key: 'xnd_production_p4Wz7' }
export const REVOKED_KEY = 'xnd_development_r3v0k'

const refusal = (status: number, code: string): Answer => [status, { error_code: code, message: 'Refused' }]
const idIn = (url: string): string => /(pr|ps|py|rfd)-[\w-]+/.exec(url)?.[0] ?? ''

export class Xendit extends GatewayStandIn<XenditCharge, XenditRefund> {
  readonly id = 'xendit'
  readonly keys = { test: XENDIT_KEYS, live: LIVE_KEYS }
  readonly callbackHeaders = { 'x-callback-token': XENDIT_KEYS.callback_token }
  readonly traits: Traits = {
    wallets: ['DANA', 'OVO'],
    cardMinimum: 5000,
    bri: { channel: 'BRI_VIRTUAL_ACCOUNT', inactive: 'INVALID_MERCHANT_SETTINGS' },
    refundEndpoint: 'POST /v3/refunds',
    liveKeys: 'a secret key that starts with xnd_production_',
    expiresCodes: false,
    callbacksTell: true,
    paysTwice: true,
    failsRefunds: true,
  }
  readonly settings = {
    url: '',
    callsPerMinute: { ...DEFAULT_SETTINGS.xendit.callsPerMinute! },
    timeoutMs: TIMEOUT_MS,
  }
  #hasRaisedLimit = false

  moveTo(url: string): void {
    this.settings.url = url
  }

  /** Xendit raises an account's rate limit on request. */
  prepareForBusyDay(): void {
    this.#hasRaisedLimit = true
    Object.assign(this.settings.callsPerMinute, { test: Infinity, live: Infinity })
  }

  endRefund(refund: XenditRefund, status: 'SUCCEEDED' | 'FAILED'): object {
    return callback(`refund.${status.toLowerCase()}`, { ...Object.assign(refund, { status }) })
  }

  refundInDashboard(charge: XenditCharge, amount: number): void {
    const { payment_id, payment_request_id } = charge.payments[0]!
    const refund = { id: `rfd-${randomUUID()}`, reference_id: 'by the owner', status: 'SUCCEEDED', amount }
    this.refunds.push({ ...refund, payment_id, payment_request_id })
  }

  revealedAt(url: string): { payments: [XenditCharge, StandInPayment][]; refunds: XenditRefund[] } {
    const id = idIn(url)
    if (url.startsWith('/v3/refunds')) return { payments: [], refunds: this.refundsOf(id) }
    const payments = this.charges.flatMap((charge) => {
      const isItsSession = charge.method === 'CC' && charge.id === id
      const payment = isItsSession ? charge.received.at(-1) : charge.received.find((each) => each.id === id)
      return payment ? [[charge, payment] as [XenditCharge, StandInPayment]] : []
    })
    return { payments, refunds: [] }
  }

  protected endpointOf({ method, url = '' }: IncomingMessage): string {
    const id = idIn(url)
    return `${method} ${id ? url.replace(id, id.split('-')[0]!) : url}`
  }

  protected answer(request: IncomingMessage, body: unknown): Answer {
    const { method, url = '', headers } = request
    if (headers.authorization === `Basic ${btoa(`${REVOKED_KEY}:`)}`) return refusal(401, 'INVALID_API_KEY')
    const keys = [XENDIT_KEYS, LIVE_KEYS].map(({ secret_key }) => `Basic ${btoa(`${secret_key}:`)}`)
    if (!keys.includes(headers.authorization ?? '')) return this.#invalid('Wrong key')
    if (url.startsWith('/v3/') && headers['api-version'] !== '2024-11-11') return this.#invalid('No version')
    if (body && headers['content-type'] !== 'application/json') return this.#invalid('Not JSON')

    const id = idIn(url)
    const charge = this.charges.find((each) => each.id === id)
    if (charge?.hasLapsed) charge.expire()
    const found = (thing?: object): Answer => (thing ? [200, thing] : refusal(404, 'DATA_NOT_FOUND'))
    const endpoint = this.endpointOf(request)
    if (this.#isOverLimit(endpoint, headers.authorization === keys[0] ? 'test' : 'live')) {
      this.faults.push(`Over the rate limit of ${endpoint}`)
      return refusal(429, 'RATE_LIMIT_EXCEEDED')
    }
    if (this.errors[endpoint]) return refusal(...this.errors[endpoint])
    switch (endpoint) {
      case 'POST /v3/payment_requests':
        return this.#create(body, faultInPaymentRequest(body))
      case 'POST /sessions':
        return this.#create(body, faultInSession(body, this.clock()))
      case 'GET /v3/payment_requests/pr':
      case 'GET /sessions/ps':
        return found(charge)
      case 'GET /v3/payments/py':
        return found(this.#payment(id))
      case 'POST /v3/payment_requests/pr/cancel':
      case 'POST /sessions/ps/cancel':
        if (charge?.state !== 'open' || this.refuses === 'cancel') return refusal(400, 'INELIGIBLE_STATUS')
        return found(Object.assign(charge, { state: 'CANCELED' }))
      case 'POST /v3/refunds':
        return this.#refund(body)
      case 'GET /v3/refunds?payment_id=py':
        return found(this.#payment(id) && this.refundsOf(id).map(asReply))
      default:
        return this.#invalid(`There is no ${method} ${url}`)
    }
  }

  #create(body: unknown, fault: string | undefined): Answer {
    if (fault) return this.#invalid(fault)
    const charge = new XenditCharge(body as ChargeBody, () => this.clock())
    if (this.inactiveChannels.includes(charge.channel)) return refusal(403, 'INVALID_MERCHANT_SETTINGS')
    if (this.charges.some((each) => each.body.reference_id === charge.body.reference_id))
      return this.#invalid('A reference was used twice')
    this.charges.push(charge)
    return [201, charge]
  }

  /** Nothing makes a repeated request harmless: with enough of the payment left, it is a second refund. */
  #refund(body: unknown): Answer {
    const fault = faultInRefund(body)
    if (fault) return this.#invalid(fault)
    const asked = body as XenditRefund
    const payment = this.#payment(asked.payment_id)
    if (!payment) return refusal(404, 'DATA_NOT_FOUND')
    if (this.refuses === 'refund') return refusal(400, 'INSUFFICIENT_BALANCE')
    const objection = objectionToRefund(asked.amount, payment, this.refundsOf(asked.payment_id), this.clock())
    if (objection?.[0] === 403) this.faults.push(`A refund against the channel's rules: ${objection[1]}`)
    if (objection) return refusal(...objection)
    const { payment_request_id } = payment
    const refund = { ...asked, payment_request_id, id: `rfd-${randomUUID()}`, status: 'PENDING' }
    this.refunds.push(refund)
    return [200, asReply(refund)]
  }

  #payment(id: string): XenditPayment | undefined {
    return this.charges.flatMap((each) => each.payments).find((each) => each.payment_id === id)
  }

  /** Each endpoint has its own limit, over a minute that slides. */
  #isOverLimit(endpoint: string, mode: 'test' | 'live'): boolean {
    return !this.#hasRaisedLimit && this.calls.get(endpoint)!.length > { test: 60, live: 600 }[mode]
  }

  #invalid(fault: string): Answer {
    this.faults.push(fault)
    return refusal(400, 'API_VALIDATION_ERROR')
  }
}

export const useXendit = (): Xendit => useStandIn(new Xendit())
