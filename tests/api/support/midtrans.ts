import { randomUUID } from 'node:crypto'
import type { IncomingMessage } from 'node:http'
import { toBuffer } from 'qrcode'
import {
  type Answer,
  GatewayStandIn,
  type StandInPayment,
  type StandInRefund,
  TIMEOUT_MS,
  type Traits,
  useStandIn,
} from './gateway-stand-in.ts'
import { MidtransCharge, type Transaction } from './midtrans-charge.ts'
import { type ChargeBody, faultInCardPage, faultInCharge, faultInRefund } from './midtrans-rules.ts'

/** Neither shows which environment it is for. */
export const MIDTRANS_KEYS = { server_key: 'Mid-server-k8Tq2wXz', environment: 'sandbox' } as const
const LIVE_KEYS = { server_key: 'Mid-server-p4Wz7aBc', environment: 'production' } as const

/** Each of its four hosts is a folder at one address. */
export function midtransAt(url: string) {
  const hosts = (environment: string) => ({
    api: `${url}/${environment}/api`,
    snap: `${url}/${environment}/app`,
  })
  return { urls: { sandbox: hosts('sandbox'), production: hosts('production') }, callsPerMinute: null }
}

/** The Core API's errors come inside HTTP 200. */
const refusal = (code: number | string): Answer => [
  200,
  { status_code: String(code), status_message: 'Refused' },
]
const snapRefusal = (status: number, message: string): Answer => [status, { error_messages: [message] }]

function partsOf(url: string) {
  const [, environment, host, path = ''] = /^\/(\w+)\/(\w+)(\/.*)$/.exec(url) ?? []
  const id = /\/([^/]+)\/(status|cancel|expire|refund|qr-code)$/.exec(path)?.[1] ?? ''
  return { environment, host, id, path: id ? path.replace(id, '{id}') : path }
}

export class Midtrans extends GatewayStandIn<MidtransCharge> {
  readonly id = 'midtrans'
  readonly keys = { test: MIDTRANS_KEYS, live: LIVE_KEYS }
  readonly callbackHeaders = {}
  readonly traits: Traits = {
    wallets: ['GoPay', 'ShopeePay'],
    cardMinimum: 10_000,
    bri: { channel: 'bri', inactive: '"code":"402"' },
    refundEndpoint: 'POST /v2/{id}/refund',
    liveKeys: 'a production environment',
    expiresCodes: true,
    callbacksTell: false,
    paysTwice: false,
    failsRefunds: false,
  }
  readonly settings = { ...midtransAt(''), timeoutMs: TIMEOUT_MS }
  #settlesCardsAtOnce = false
  #refundCount = 0

  moveTo(url: string): void {
    Object.assign(this.settings, midtransAt(url))
  }

  prepareForBusyDay(): void {
    this.#settlesCardsAtOnce = true
  }

  /** The bank confirms it. */
  endRefund(refund: StandInRefund): object {
    refund.status = 'SUCCEEDED'
    const { charge, transaction } = this.#find(refund.payment_id)
    return charge!.describe(transaction)
  }

  refundInDashboard(charge: MidtransCharge, amount: number): void {
    this.#addRefund(charge.latest!, randomUUID(), amount).status = 'SUCCEEDED'
  }

  revealedAt(url: string): { payments: [MidtransCharge, StandInPayment][]; refunds: StandInRefund[] } {
    const { id } = partsOf(url)
    const charge = this.charges.find(({ reference }) => reference === id)
    const payment = charge?.received.find((each) => each.id === charge.latest?.id)
    return { payments: charge && payment ? [[charge, payment]] : [], refunds: this.refundsOf(id) }
  }

  protected endpointOf({ method, url = '' }: IncomingMessage): string {
    return `${method} ${partsOf(url).path}`
  }

  protected async answer(request: IncomingMessage, body: unknown): Promise<Answer> {
    const { headers, url = '' } = request
    const { environment, host, id, path } = partsOf(url)
    const endpoint = this.endpointOf(request)
    const { server_key: key } = environment === 'production' ? LIVE_KEYS : MIDTRANS_KEYS
    if ((host === 'app') !== path.startsWith('/snap/')) return this.#invalid(`${endpoint} is on another host`)
    if (headers.authorization !== `Basic ${btoa(`${key}:`)}`)
      return host === 'app' ? snapRefusal(401, 'Access denied') : refusal(401)
    if (!path.endsWith('qr-code') && headers.accept !== 'application/json') return this.#invalid('No Accept')
    if (body && headers['content-type'] !== 'application/json') return this.#invalid('Not JSON')
    const error = this.errors[endpoint]
    if (error) return [error[0], refusal(error[1])[1]]

    if (endpoint === 'POST /v2/charge' || endpoint === 'POST /snap/v1/transactions')
      return this.#create(
        body as ChargeBody,
        host === 'app',
        key,
        headers['x-override-notification'] as string,
      )
    if (endpoint === 'POST /snap/v1/transactions/{id}/cancel') return this.#closePage(id)
    const { charge, transaction } = this.#find(id)
    if (id && (!charge || !transaction)) return refusal(404)
    switch (endpoint) {
      case 'GET /v2/{id}/status':
        return [200, charge!.describe(transaction)]
      case 'GET /v2/qris/{id}/qr-code':
      case 'GET /v2/gopay/{id}/qr-code':
        return [200, await toBuffer(charge!.qrString)]
      case 'POST /v2/{id}/cancel':
        return this.#end(charge!, transaction!, 'cancel', ['pending', 'capture'])
      case 'POST /v2/{id}/expire':
        return this.#end(charge!, transaction!, 'expire', ['pending'])
      case 'POST /v2/{id}/refund':
        return this.#refund(charge!, transaction!, body)
      default:
        return this.#invalid(`There is no ${endpoint}`)
    }
  }

  #create(body: ChargeBody, isPage: boolean, serverKey: string, hookUrl: string | undefined): Answer {
    const fault = (isPage ? faultInCardPage : faultInCharge)(body, this.clock())
    if (fault) return this.#invalid(fault)
    const charge = new MidtransCharge(body, hookUrl, {
      serverKey,
      clock: () => this.clock(),
      refundsOf: (id) => this.refundsOf(id),
      settlesCardsAtOnce: this.#settlesCardsAtOnce,
    })
    if (this.inactiveChannels.includes(charge.channel)) return refusal(402)
    if (this.#find(charge.reference).charge) return this.#invalid('An order id was used twice', 406)
    this.charges.push(charge)
    return isPage
      ? [201, { token: charge.token, redirect_url: charge.checkoutUrl }]
      : [200, { ...charge.describe(), ...charge.wayToPay() }]
  }

  #closePage(token: string): Answer {
    const charge = this.charges.find((each) => each.token === token)
    if (charge?.state === 'CANCELED') return snapRefusal(400, 'token already canceled')
    if (!charge || charge.state === 'EXPIRED') return snapRefusal(404, 'token not found')
    const isBusy = ['pending', 'capture', 'settlement'].includes(charge.latest?.status ?? '')
    if (isBusy || this.refuses === 'cancel') return snapRefusal(400, 'Transaction is on progress')
    charge.state = 'CANCELED'
    return [200, { canceled_at: new Date(this.clock()).toISOString() }]
  }

  #end(charge: MidtransCharge, transaction: Transaction, status: string, from: string[]): Answer {
    if (!from.includes(transaction.status) || this.refuses === 'cancel') return refusal(412)
    transaction.status = status
    if (charge.method !== 'CC') charge.state = 'CANCELED'
    return [200, charge.describe(transaction)]
  }

  #refund(charge: MidtransCharge, transaction: Transaction, body: unknown): Answer {
    const fault = faultInRefund(body)
    if (fault) return this.#invalid(fault)
    const { refund_key: key, amount } = body as { refund_key: string; amount: number }
    const refundable = charge.received.find(({ id }) => id === transaction.id)?.refundable
    if (transaction.status !== 'settlement') return this.#invalid(`A refund at ${transaction.status}`, 412)
    if (refundable !== 'any' && (refundable !== 'whole' || amount < transaction.amount))
      return this.#invalid("A refund against the channel's rules", 412)
    const earlier = this.refundsOf(transaction.id)
    if (earlier.some(({ reference_id }) => reference_id === key)) return refusal(406)
    const total = earlier.reduce((sum, each) => sum + each.amount, amount)
    if (this.refuses === 'refund' || total > transaction.amount) return refusal(414)
    const { id } = this.#addRefund(transaction, key, amount)
    return [200, { ...charge.describe(transaction), refund_chargeback_id: Number(id), refund_key: key }]
  }

  #addRefund({ id: payment_id }: Transaction, reference_id: string, amount: number): StandInRefund {
    this.refunds.push({
      id: String(++this.#refundCount),
      payment_id,
      reference_id,
      amount,
      status: 'PENDING',
    })
    return this.refunds.at(-1)!
  }

  /** By an order id, which means its latest transaction, or by a transaction's own id. */
  #find(id: string): { charge?: MidtransCharge; transaction?: Transaction } {
    const named = (each: Transaction) => each.id === id
    const charge = this.charges.find((each) => each.reference === id || each.transactions.some(named))
    charge?.lapseIfDue()
    return { charge, transaction: charge?.transactions.find(named) ?? charge?.latest }
  }

  #invalid(fault: string, code = 400): Answer {
    this.faults.push(fault)
    return refusal(code)
  }
}

export const useMidtrans = (): Midtrans => useStandIn(new Midtrans())
