import type { FastifyRequest } from 'fastify'
import type { WirePayment } from '../../../contract/shop/payments.ts'
import type { Locale } from '../../../domain/locale.ts'
import { type Bank, methodWithId, type PaymentMethod } from '../../../domain/payments/payment.ts'
import type { Services } from '../services.ts'
import { ownOrigin } from './methods/offered.ts'

/** How a shopper asks to pay. `checkPaymentChoice` decides whether they may. */
export interface PaymentIntent {
  /** Undefined for a method that this server does not know. */
  method: PaymentMethod | undefined
  bank: Bank | null
  phone: string
  redirectUrl: string | null
  origin: string
  locale: Locale
}

export function parsePayment(
  services: Services,
  { request, locale }: { request: FastifyRequest; locale: Locale },
  payment: WirePayment,
): PaymentIntent {
  const method = methodWithId(payment.payment_mode_id)
  return {
    method,
    bank: method === 'BT' ? (payment.bank_code ?? null) : null,
    phone: payment.phone ?? '',
    redirectUrl: payment.redirect_url ?? null,
    origin: ownOrigin(services, request),
    locale,
  }
}
