import type { ChargeLine } from '../../../domain/charge-lines.ts'
import type { Locale } from '../../../domain/locale.ts'
import type { Minor } from '../../../domain/money.ts'
import type { Bank, OnlineMethod } from '../../../domain/payment.ts'

export type GatewayName = 'xendit' | 'sandbox'

/** The only currency that is charged online. */
export const GATEWAY_CURRENCY = 'IDR'

export interface ChargeRequest {
  /** Ours, and never used twice. */
  reference: string
  method: OnlineMethod
  bank: Bank | null
  /** In international form. */
  phone: string | null
  amount: Minor
  /** They add up to the amount. */
  lines: ChargeLine[]
  storeName: string
  orderNumber: string
  customerName: string
  locale: Locale
  returnUrl: string
  now: number
  expiresAt: number
}

/** How a shopper pays a charge. OVO has none of these: it asks on their phone. */
export interface WayToPay {
  accountNumber?: string
  qrString?: string
  checkoutUrl?: string
}

export interface Charge {
  id: string
  method: OnlineMethod
}

export interface Money {
  /** The gateway's id for this payment, which is the same in a callback and in a status query. */
  id: string
  /** What the gateway wants named in a refund. */
  refundHandle: string
  amount: Minor
  currency: string
}

export type Decline = 'declined' | 'no_funds' | 'no_wallet' | 'no_answer'

export type ChargeStatus =
  | { state: 'pending' | 'expired' }
  | { state: 'failed'; decline: Decline }
  | { state: 'paid'; money: Money }

interface RefundRequest extends Omit<Money, 'id'> {
  /** Ours. Sent again, it finds the same refund. */
  reference: string
  isDuplicate: boolean
}

export interface RefundStatus {
  id: string
  state: 'pending' | 'succeeded' | 'failed'
}

/** What a verified callback says. */
export type Notice =
  | { about: 'charge'; reference: string; status: ChargeStatus }
  | { about: 'refund'; reference: string; status: RefundStatus }

/** Every call rejects with a `GatewayError`. */
export interface Gateway {
  name: GatewayName
  /** Not idempotent. */
  create(request: ChargeRequest): Promise<{ id: string } & WayToPay>
  read(charge: Charge): Promise<ChargeStatus>
  cancel(charge: Charge): Promise<void>
  refund(request: RefundRequest): Promise<RefundStatus>
  readRefund(id: string): Promise<RefundStatus>
}

/** Safe to log: it holds statuses and error codes, never the gateway's words, which may quote a phone. */
export class GatewayError extends Error {
  /** The gateway said no. After any other failure it may still have done what was asked. */
  readonly isRefusal: boolean

  constructor(message: string, isRefusal = false) {
    super(message)
    this.isRefusal = isRefusal
  }
}
