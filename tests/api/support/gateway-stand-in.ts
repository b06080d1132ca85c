import { once } from 'node:events'
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http'
import type { AddressInfo } from 'node:net'
import { text } from 'node:stream/consumers'
import { afterAll, afterEach, beforeAll, beforeEach, expect } from 'vitest'
import type { OnlineMethod } from '../../../src/domain/payments/settlement.ts'
import type { KeyedGatewayId } from '../../../src/server/providers/registry.ts'

export const TIMEOUT_MS = 60_000

export type Answer = [status: number, body: object]

export interface StandInPayment {
  id: string
  amount: number
  /** How much of it the gateway would refund today. */
  refundable: 'any' | 'whole' | 'none'
}

/** Its endings return the callback that the gateway would send. They happen whatever state it is in. */
export interface StandInCharge {
  reference: string
  method: OnlineMethod
  /** In the gateway's own words. */
  channel: string
  amount: number
  lines: { name: string; amount: number }[]
  state: 'open' | 'paid' | 'FAILED' | 'EXPIRED' | 'CANCELED'
  accountNumber: string
  qrString: string
  checkoutUrl: string
  returnPath: string
  /** The app in which a QRIS code is scanned. */
  issuer: string
  received: StandInPayment[]
  pay: (amount?: number, currency?: string) => object
  fail: (code: string) => object
  expire: () => object
}

export interface StandInRefund {
  id: string
  reference_id: string
  payment_id: string
  amount: number
  status: string
}

/** What the shared tests must know of a gateway, from its documents. */
export interface Traits {
  /** The first takes partial refunds. */
  wallets: [OnlineMethod, OnlineMethod]
  cardMinimum: number
  /** BRI's channel, and the code with which it is refused until it is activated. */
  bri: { channel: string; inactive: string }
  refundEndpoint: string
  /** What the log says that a live store needs. */
  liveKeys: string
  /** A QRIS code takes the order's deadline, and need not be cancelled then. */
  expiresCodes: boolean
  /** A callback is believed. Otherwise it only prompts a query. */
  callbacksTell: boolean
  /** A charge that has been paid can be paid again. */
  paysTwice: boolean
  failsRefunds: boolean
}

/** A gateway on a loopback port. It refuses a request that departs from its documentation, and that fails the test. */
export abstract class GatewayStandIn<
  Charge extends StandInCharge = StandInCharge,
  Refund extends StandInRefund = StandInRefund,
> {
  abstract readonly id: KeyedGatewayId
  abstract readonly keys: Record<'test' | 'live', Record<string, string>>
  abstract readonly traits: Traits
  abstract readonly settings: { timeoutMs: number }
  abstract readonly callbackHeaders: Record<string, string>

  clock = Date.now
  charges: Charge[] = []
  refunds: Refund[] = []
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
  /** Runs after a request is carried out, while its reply is held back. */
  beforeReply: (() => Promise<unknown>) | null = null

  readonly http = createServer((request, response) => {
    this.#serve(request, response).catch(() => response.destroy())
  })

  get last(): Charge {
    return this.charges.at(-1)!
  }

  /** Points its settings at this address. */
  abstract moveTo(url: string): void
  /** For tests that do days of trade while the clock stands still. */
  abstract prepareForBusyDay(): void
  /** Returns the callback. */
  abstract endRefund(refund: Refund, status: 'SUCCEEDED' | 'FAILED'): object
  abstract refundInDashboard(charge: Charge, amount: number): void
  /** What its answer to a GET of this address would tell the shop. */
  abstract revealedAt(url: string): { payments: [Charge, StandInPayment][]; refunds: Refund[] }
  /** The method and path, without ids. */
  protected abstract endpointOf(request: IncomingMessage): string
  protected abstract answer(request: IncomingMessage, body: unknown): Answer | Promise<Answer>

  async listen(): Promise<void> {
    await once(this.http.listen(0, '127.0.0.1'), 'listening')
    this.moveTo(`http://127.0.0.1:${(this.http.address() as AddressInfo).port}`)
  }

  protected refundsOf(paymentId: string): Refund[] {
    return this.refunds.filter((each) => each.payment_id === paymentId)
  }

  async #serve(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const body = await text(request)
    if (this.outage === 'silent') return
    if (this.outage === 'bad gateway') return void response.writeHead(502).end('<h1>502 Bad Gateway</h1>')
    const [endpoint, now] = [this.endpointOf(request), this.clock()]
    this.calls.set(endpoint, [...(this.calls.get(endpoint) ?? []).filter((at) => at > now - 60_000), now])
    const [status, reply] = await this.answer(request, body ? JSON.parse(body) : undefined)
    const [type, content] = Buffer.isBuffer(reply)
      ? ['image/png', reply]
      : ['application/json', JSON.stringify(reply)]
    const meanwhile = this.beforeReply
    this.beforeReply = null
    await meanwhile?.()
    if (this.outage === 'lost reply' || this.loses === endpoint) response.destroy()
    else response.writeHead(status, { 'content-type': type }).end(content)
  }
}

/** It listens for the whole file, and starts each test afresh. */
export function useStandIn<StandIn extends GatewayStandIn>(standIn: StandIn): StandIn {
  beforeAll(() => standIn.listen())
  beforeEach(() => {
    Object.assign(standIn, {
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
    standIn.settings.timeoutMs = TIMEOUT_MS
  })
  afterEach(() => expect(standIn.faults).toEqual([]))
  afterAll(() => {
    standIn.http.close()
    standIn.http.closeAllConnections()
  })
  return standIn
}
