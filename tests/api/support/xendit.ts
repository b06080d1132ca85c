import { randomUUID } from 'node:crypto'
import { once } from 'node:events'
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http'
import type { AddressInfo } from 'node:net'
import { text } from 'node:stream/consumers'
import { afterAll, afterEach, beforeAll, beforeEach, expect } from 'vitest'
import type { PaymentSettings } from '../../../src/server/providers/payments/settings.ts'
import { type ChargeBody, XenditCharge } from './xendit-charge.ts'
import { faultInPaymentRequest, faultInRefund, faultInSession } from './xendit-rules.ts'

export const XENDIT_KEYS = { secret_key: 'xnd_development_k8Tq2', callback_token: 'callback-token-5e1' }
export const LIVE_KEYS = { ...XENDIT_KEYS, secret_key: 'xnd_production_p4Wz7' }
export const REVOKED_KEY = 'xnd_development_r3v0k'
const TIMEOUT_MS = 60_000

type Answer = [status: number, body: object]

export interface XenditRefund {
  id: string
  key: string
  status: string
  reference_id: string
  payment_request_id: string
  amount: number
}

const refusal = (status: number, code: string): Answer => [status, { error_code: code, message: 'Refused' }]

/** Xendit on a loopback port. It refuses a request that departs from its documentation, and that fails the test. */
export class Xendit {
  readonly settings: PaymentSettings = { xenditUrl: '', timeoutMs: TIMEOUT_MS }
  clock = Date.now
  charges: XenditCharge[] = []
  refunds: XenditRefund[] = []
  faults: string[] = []
  /** With `lost reply`, the request is carried out and the caller never hears. */
  outage: 'silent' | 'bad gateway' | 'lost reply' | null = null
  refuses: 'create' | 'cancel' | 'refund' | null = null
  /** Runs after a request is carried out, while its reply is held back. */
  beforeReply: (() => Promise<unknown>) | null = null

  readonly http = createServer((request, response) => {
    this.#serve(request, response).catch(() => response.destroy())
  })

  get last(): XenditCharge {
    return this.charges.at(-1)!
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
    if (this.outage === 'lost reply') response.destroy()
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
    const found = (thing?: object): Answer => (thing ? [200, thing] : refusal(404, 'DATA_NOT_FOUND'))
    switch (`${method} ${id ? url.replace(id, id.split('-')[0]!) : url}`) {
      case 'POST /v3/payment_requests':
        return this.#create(body, faultInPaymentRequest(body))
      case 'POST /sessions':
        return this.#create(body, faultInSession(body, this.clock()))
      case 'GET /v3/payment_requests/pr':
      case 'GET /sessions/ps':
        return found(charge)
      case 'GET /v3/payments/py':
        return found(this.charges.flatMap((each) => each.payments).find((each) => each.payment_id === id))
      case 'POST /v3/payment_requests/pr/cancel':
      case 'POST /sessions/ps/cancel':
        if (charge?.state !== 'open' || this.refuses === 'cancel') return refusal(400, 'INELIGIBLE_STATUS')
        return found(Object.assign(charge, { state: 'CANCELED' }))
      case 'POST /refunds':
        return this.#refund(body, headers['idempotency-key'])
      case 'GET /refunds/rfd':
        return found(this.refunds.find((each) => each.id === id))
      default:
        return this.#invalid(`There is no ${method} ${url}`)
    }
  }

  #create(body: unknown, fault: string | undefined): Answer {
    if (fault) return this.#invalid(fault)
    if (this.refuses === 'create') return refusal(403, 'CHANNEL_NOT_ACTIVATED')
    const charge = new XenditCharge(body as ChargeBody)
    if (this.charges.some((each) => each.body.reference_id === charge.body.reference_id))
      return this.#invalid('A reference was used twice')
    this.charges.push(charge)
    return [201, charge]
  }

  #refund(body: unknown, key: unknown): Answer {
    const fault = faultInRefund(body)
    if (fault || typeof key !== 'string') return this.#invalid(fault ?? 'No idempotency key')
    const earlier = this.refunds.find((each) => each.key === key)
    if (earlier) return [200, earlier]
    const refund = { ...(body as XenditRefund), id: `rfd-${randomUUID()}`, key, status: 'PENDING' }
    const charge = this.charges.find((each) => each.requestId === refund.payment_request_id)
    if (!charge) return refusal(404, 'DATA_NOT_FOUND')
    if (charge.state !== 'paid' || charge.channel.endsWith('_VIRTUAL_ACCOUNT'))
      return this.#invalid('Not refundable')
    if (this.refuses === 'refund') return refusal(400, 'REFUND_NOT_SUPPORTED')
    this.refunds.push(refund)
    return [200, refund]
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
    settings.xenditUrl = `http://127.0.0.1:${(http.address() as AddressInfo).port}`
  })
  beforeEach(() => {
    Object.assign(xendit, {
      charges: [],
      refunds: [],
      faults: [],
      outage: null,
      refuses: null,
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
