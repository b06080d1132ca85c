import { createHash, randomUUID } from 'node:crypto'
import type { OnlineMethod } from '../../../src/domain/payments/settlement.ts'
import type { StandInCharge, StandInPayment, StandInRefund } from './gateway-stand-in.ts'
import { channelOf, type ChargeBody, deadlineOf, refundable } from './midtrans-rules.ts'

export interface Transaction {
  id: string
  status: string
  fraud: 'accept' | 'challenge'
  amount: number
  currency: string
  paidAt?: number
  chargedBack?: number
}

export interface Account {
  serverKey: string
  clock: () => number
  refundsOf: (transactionId: string) => StandInRefund[]
  /** In truth a card waits for the next day. */
  settlesCardsAtOnce: boolean
}

const METHODS: Record<string, OnlineMethod> = {
  qris: 'OQ',
  gopay: 'GoPay',
  shopeepay: 'ShopeePay',
  credit_card: 'CC',
}
const STATUS_CODES: Record<string, string> = { pending: '201', deny: '202', failure: '202', expire: '407' }

/** As Midtrans writes it: in UTC+7, with no zone. */
const timeOf = (at: number): string =>
  new Date(at + 7 * 3_600_000).toISOString().slice(0, 19).replace('T', ' ')

/** An order id at Midtrans. It has one transaction, or on a card page one for each card that is tried. */
export class MidtransCharge implements StandInCharge {
  readonly body: ChargeBody
  readonly hookUrl: string | undefined
  readonly reference: string
  readonly channel: string
  readonly method: OnlineMethod
  readonly amount: number
  readonly token = randomUUID()
  readonly accountNumber = String(Math.random()).slice(2, 14)
  readonly qrString = `00020101021226610014COM.GO-JEK.WWW0118${this.token}5802ID6304ABCD`
  readonly checkoutUrl: string
  readonly transactions: Transaction[] = []
  issuer = 'GoPay'
  #state: StandInCharge['state'] = 'open'
  readonly #account: Account

  constructor(body: ChargeBody, hookUrl: string | undefined, account: Account) {
    this.body = body
    this.hookUrl = hookUrl
    this.#account = account
    this.reference = body.transaction_details.order_id
    this.amount = body.transaction_details.gross_amount
    this.channel = channelOf(body)
    this.method = METHODS[this.channel] ?? 'BT'
    this.checkoutUrl = `${this.method === 'GoPay' ? 'gojek://gopay' : 'https://pay.example'}/${this.token}`
    if (this.method !== 'CC') this.#begin()
  }

  lapseIfDue(): void {
    if (this.#state !== 'open' || this.#account.clock() < deadlineOf(this.body)) return
    this.#state = 'EXPIRED'
    if (this.latest?.status === 'pending') this.latest.status = 'expire'
  }

  get state(): StandInCharge['state'] {
    this.lapseIfDue()
    return this.#state
  }

  set state(state: StandInCharge['state']) {
    this.#state = state
  }

  get latest(): Transaction | undefined {
    return this.transactions.at(-1)
  }

  get lines(): StandInCharge['lines'] {
    return this.body.item_details.map(({ name, price }) => ({ name, amount: price }))
  }

  get returnPath(): string {
    const { gopay, shopeepay, callbacks } = this.body
    return new URL((gopay ?? shopeepay)?.callback_url ?? callbacks?.finish ?? '').pathname
  }

  get received(): StandInPayment[] {
    const since = (at: number) =>
      refundable(this.channel, this.issuer.toLowerCase(), this.#account.clock() - at)
    return this.transactions.flatMap(({ id, amount, paidAt }) =>
      paidAt === undefined ? [] : { id, amount, refundable: since(paidAt) },
    )
  }

  pay(amount = this.amount, currency = 'IDR'): object {
    const status = this.method === 'CC' && !this.#account.settlesCardsAtOnce ? 'capture' : 'settlement'
    this.state = 'paid'
    return this.#change({ status, fraud: 'accept', amount, currency, paidAt: this.#account.clock() })
  }

  fail(): object {
    if (this.method !== 'CC') this.state = 'FAILED'
    return this.#change({ status: 'deny' })
  }

  expire(): object {
    this.state = 'EXPIRED'
    return this.#change({ status: 'expire' })
  }

  /** A card has been entered, and waits for its 3-D Secure code. */
  enterCard(): object {
    return this.#change({ status: 'pending' })
  }

  challenge(): object {
    return this.#change({ status: 'capture', fraud: 'challenge' })
  }

  settle(): object {
    return this.#change({ status: 'settlement' })
  }

  /** The bank undoes a transfer, or a card is voided in the dashboard. */
  reverse(): object {
    return this.#change({ status: this.method === 'CC' ? 'cancel' : 'deny' })
  }

  /** `amount` is all that has been disputed so far. With 0, Midtrans does not say. */
  chargeBack(amount = this.amount): object {
    return this.#change({
      status: amount === this.amount ? 'chargeback' : 'partial_chargeback',
      chargedBack: amount,
    })
  }

  /** A notification, and also the reply to a status query. */
  describe(transaction = this.latest!): Record<string, unknown> {
    const { id, fraud, amount, currency, paidAt, chargedBack = 0 } = transaction
    const refunds = this.#account.refundsOf(id)
    const refunded = refunds.reduce((sum, each) => sum + each.amount, 0)
    const isRefunded = refunded > 0 && transaction.status === 'settlement'
    const status = isRefunded ? (refunded < amount ? 'partial_refund' : 'refund') : transaction.status
    const signed = {
      order_id: this.reference,
      status_code: fraud === 'challenge' ? '201' : (STATUS_CODES[status] ?? '200'),
      gross_amount: amount.toFixed(2),
    }
    const text = Object.values(signed).join('') + this.#account.serverKey
    return {
      ...signed,
      signature_key: createHash('sha512').update(text).digest('hex'),
      transaction_id: id,
      transaction_status: status,
      fraud_status: fraud,
      currency,
      payment_type: this.body.payment_type ?? 'credit_card',
      expiry_time: timeOf(deadlineOf(this.body)),
      ...(paidAt !== undefined && this.method === 'OQ' && { issuer: this.issuer.toLowerCase() }),
      ...(refunded + chargedBack > 0 && { refund_amount: (refunded + chargedBack).toFixed(2) }),
      ...(refunded > 0 && {
        refunds: refunds.map((refund) => ({
          refund_chargeback_id: Number(refund.id),
          refund_amount: refund.amount.toFixed(2),
          refund_key: refund.reference_id,
          ...(refund.status === 'SUCCEEDED' && { bank_confirmed_at: timeOf(this.#account.clock()) }),
        })),
      }),
    }
  }

  /** What the reply to a charge adds. A code comes as a picture, on a host that is not the one that was called. */
  wayToPay(): object {
    const { channel, accountNumber: number } = this
    const code = {
      name: 'generate-qr-code',
      url: `https://old.example/v2/${channel}/${this.latest!.id}/qr-code`,
    }
    const link = { name: 'deeplink-redirect', url: this.checkoutUrl }
    if (channel === 'qris') return { actions: [code] }
    if (channel === 'gopay') return { actions: [code, link] }
    if (channel === 'shopeepay') return { actions: [link] }
    if (channel === 'echannel') return { biller_code: '70012', bill_key: number }
    return channel === 'permata'
      ? { permata_va_number: number }
      : { va_numbers: [{ bank: channel, va_number: number }] }
  }

  #begin(): Transaction {
    this.transactions.push({
      id: randomUUID(),
      status: 'pending',
      fraud: 'accept',
      amount: this.amount,
      currency: 'IDR',
    })
    return this.latest!
  }

  #change(changes: Partial<Transaction>): object {
    const { latest } = this
    const isNewTry = !latest || (this.method === 'CC' && ['deny', 'expire', 'cancel'].includes(latest.status))
    return this.describe(Object.assign(isNewTry ? this.#begin() : latest, changes))
  }
}
