import { randomUUID } from 'node:crypto'
import { once } from 'node:events'
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http'
import type { AddressInfo } from 'node:net'
import { text } from 'node:stream/consumers'
import { afterAll, afterEach, beforeAll, beforeEach, expect } from 'vitest'
import { type ChargeBody, XenditCharge, type XenditPayment } from './xendit-charge.ts'
import { asReply, objectionToRefund, type XenditRefund } from './xendit-refunds.ts'
import { faultInPaymentRequest, faultInRefund, faultInSession } from './xendit-rules.ts'
import { DEFAULT_SETTINGS } from '../../../src/server/providers/registry.ts'

export const XENDIT_KEYS = { secret_key: 'xnd_development_k8Tq2', callback_token: 'callback-token-5e1' }
export const LIVE_KEYS = { ...XENDIT_KEYS, secret_key: 'xnd_production_p4Wz7' }
export const REVOKED_KEY = 'xnd_development_r3v0k'
const TIMEOUT_MS = 60_000

type Answer = [status: number, body: object]

export type { XenditRefund }

const refusal = (status: number, code: string): Answer => [status, { error_code: code, message: 'Refused' }]

/** Xendit on a loopback port. It refuses a request that departs from its documentation, and that fails the test. */
export class Xendit {
  readonly settings = {
    url: '',
    callsPerMinute: { ...DEFAULT_SETTINGS.xendit.callsPerMinute! },
    timeoutMs: TIMEOUT_MS,
  }
  clock = Date.now
  charges: XenditCharge[] = []
  refunds: XenditRefund[] = []
  faults: string[] = []
  /** With `lost reply`, the request is carried out and the caller never hears. */
  outage: 'silent' | 'bad gateway' | 'lost reply' | null = null
  refuses: 'cancel' | 'refund' | null = null
  /** The channels that have not been activated for the account. */
  inactiveChannels: string[] = []
  /** An error to answer an endpoint with, such as `POST /v3/refunds`, in place of carrying the request out. */
  errors: Record<string, [status: number, code: string]> = {}
  /** The one endpoint whose replies are lost. */
  loses: string | null = null
  /** When each endpoint was called, in the last minute. */
  calls = new Map<string, number[]>()
  #hasRaisedLimit = false
  /** Runs after a request is carried out, while its reply is held back. */
  beforeReply: (() => Promise<unknown>) | null = null

  readonly http = createServer((request, response) => {
    this.#serve(request, response).catch(() => response.destroy())
  })

  get last(): XenditCharge {
    return this.charges.at(-1)!
  }

  /** As Xendit does on request, for tests that do hours of trade while the clock stands still. */
  raiseRateLimit(): void {
    this.#hasRaisedLimit = true
    Object.assign(this.settings.callsPerMinute, { test: Infinity, live: Infinity })
  }

  async #serve(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const body = await text(request)
    if (this.outage === 'silent') return
    if (this.outage === 'bad gateway') return void response.writeHead(502).end('<h1>502 Bad Gateway</h1>')
    const [status, reply] = this.#answer(request, body ? JSON.parse(body) : undefined)
    const json = JSON.stringify(reply)
    const meanwhile = this.beforeReply
    this.beforeReply = null
    await meanwhile?.()
    if (this.outage === 'lost reply' || this.loses === `${request.method} ${request.url}`) response.destroy()
    else response.writeHead(status, { 'content-type': 'application/json' }).end(json)
  }

  #answer({ method, url = '', headers }: IncomingMessage, body: unknown): Answer {
    if (headers.authorization === `Basic ${btoa(`${REVOKED_KEY}:`)}`) return refusal(401, 'INVALID_API_KEY')
    const keys = [XENDIT_KEYS, LIVE_KEYS].map(({ secret_key }) => `Basic ${btoa(`${secret_key}:`)}`)
    if (!keys.includes(headers.authorization ?? '')) return this.#invalid('Wrong key')
    if (url.startsWith('/v3/') && headers['api-version'] !== '2024-11-11') return this.#invalid('No version')
    if (body && headers['content-type'] !== 'application/json') return this.#invalid('Not JSON')

    const id = /(pr|ps|py|rfd)-[\w-]+/.exec(url)?.[0] ?? ''
    const charge = this.charges.find((each) => each.id === id)
    if (charge?.hasLapsed) charge.expire()
    const found = (thing?: object): Answer => (thing ? [200, thing] : refusal(404, 'DATA_NOT_FOUND'))
    const endpoint = `${method} ${id ? url.replace(id, id.split('-')[0]!) : url}`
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
        return found(this.#payment(id) && this.#refundsOf(id).map(asReply))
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
    const objection = objectionToRefund(
      asked.amount,
      payment,
      this.#refundsOf(asked.payment_id),
      this.clock(),
    )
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

  #refundsOf(paymentId: string): XenditRefund[] {
    return this.refunds.filter((each) => each.payment_id === paymentId)
  }

  /** Each endpoint has its own limit, over a minute that slides. */
  #isOverLimit(endpoint: string, mode: 'test' | 'live'): boolean {
    const now = this.clock()
    const recent = (this.calls.get(endpoint) ?? []).filter((at) => at > now - 60_000)
    this.calls.set(endpoint, [...recent, now])
    return !this.#hasRaisedLimit && recent.length >= { test: 60, live: 600 }[mode]
  }

  #invalid(fault: string): Answer {
    this.faults.push(fault)
    return refusal(400, 'API_VALIDATION_ERROR')
  }
}

export function useXendit(): Xendit {
  const xendit = new Xendit()
  const { http, settings } = xendit
  beforeAll(async () => {
    await once(http.listen(0, '127.0.0.1'), 'listening')
    settings.url = `http://127.0.0.1:${(http.address() as AddressInfo).port}`
  })
  beforeEach(() => {
    Object.assign(xendit, {
      charges: [],
      refunds: [],
      faults: [],
      outage: null,
      refuses: null,
      inactiveChannels: [],
      errors: {},
      loses: null,
      calls: new Map(),
      beforeReply: null,
    })
    settings.timeoutMs = TIMEOUT_MS
  })
  afterEach(() => expect(xendit.faults).toEqual([]))
  afterAll(() => {
    http.close()
    http.closeAllConnections()
  })
  return xendit
}
