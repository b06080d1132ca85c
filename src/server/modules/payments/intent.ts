import type { FastifyRequest } from 'fastify'
import type { WirePayment } from '../../../contract/shop/payments.ts'
import type { Locale } from '../../../domain/locale.ts'
import type { Minor } from '../../../domain/money.ts'
import { type Bank, methodWithId, type PaymentMethod } from '../../../domain/payments/payment.ts'
import { isCash } from '../../../domain/payments/settlement.ts'
import { exactAmount } from '../../platform/http/exact-amount.ts'
import type { Services } from '../services.ts'
import { ownOrigin } from './methods/offered.ts'

/** How a shopper asks to pay. `checkPaymentChoice` decides whether they may. */
export interface PaymentIntent {
  /** Undefined for a method that this server does not know. */
  method: PaymentMethod | undefined
  bank: Bank | null
  phone: string
  redirectUrl: string | null
  /** What they will hand over, if they pay cash and have said. */
  tendered: Minor | null
  /** What they saw added to a transfer. */
  uniqueAmount: Minor
  origin: string
  locale: Locale
}

export function parsePayment(
  services: Services,
  { request, locale, store }: { request: FastifyRequest; locale: Locale; store: { currency: string } },
  payment: WirePayment,
): PaymentIntent {
  const method = methodWithId(payment.payment_mode_id)
  const tendered = method && isCash(method) ? (payment.cash_tendered ?? null) : null
  return {
    method,
    bank: method === 'BT' ? (payment.bank_code ?? null) : null,
    phone: payment.phone ?? '',
    redirectUrl: payment.redirect_url ?? null,
    tendered: tendered === null ? null : exactAmount('payment.cash_tendered', tendered, store.currency),
    uniqueAmount: exactAmount('payment.unique_amount', payment.unique_amount ?? 0, store.currency),
    origin: ownOrigin(services, request),
    locale,
  }
}
