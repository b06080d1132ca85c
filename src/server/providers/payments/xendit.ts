import { type } from 'superstruct'
import { toMajor } from '../../../domain/money.ts'
import type { OnlineMethod } from '../../../domain/payment.ts'
import { type Charge, type Gateway, GatewayError, type WayToPay } from './gateway.ts'
import type { PaymentSettings } from './settings.ts'
import { xenditCaller } from './xendit-call.ts'
import {
  NewSession,
  Payment,
  PaymentRequest,
  paymentStatus,
  Refund,
  refundStatus,
  Session,
  sessionStatus,
  unpaidStatus,
  wayToPay,
} from './xendit-replies.ts'
import { cardSessionBody, paymentRequestBody } from './xendit-requests.ts'

/** Cards go through a hosted Payment Session, so that no card number reaches this server. */
export function xenditGateway(secretKey: string, settings: PaymentSettings): Gateway {
  const call = xenditCaller(secretKey, settings)
  return {
    name: 'xendit',

    async create(request) {
      if (request.method === 'CC') {
        const session = await call('POST', '/sessions', NewSession, { body: cardSessionBody(request) })
        return { id: session.payment_session_id, checkoutUrl: session.payment_link_url }
      }
      const body = paymentRequestBody(request)
      const reply = await call('POST', '/v3/payment_requests', PaymentRequest, { body })
      const way = wayToPay(reply)
      if (reply.status === 'FAILED' || !isPayable(request.method, way))
        throw new GatewayError('a reply with no way to pay', true)
      return { id: reply.payment_request_id, ...way }
    },

    async read(charge) {
      if (charge.method === 'CC') return sessionStatus(await call('GET', pathOf(charge), Session))
      const request = await call('GET', pathOf(charge), PaymentRequest)
      if (request.status !== 'SUCCEEDED' || !request.latest_payment_id)
        return unpaidStatus(request.status, request.failure_code)
      return paymentStatus(await call('GET', `/v3/payments/${request.latest_payment_id}`, Payment))
    },

    async cancel(charge) {
      await call('POST', `${pathOf(charge)}/cancel`, type({}))
    },

    async refund({ reference, refundHandle, amount, currency, isDuplicate }) {
      const body = {
        reference_id: reference,
        payment_request_id: refundHandle,
        amount: toMajor(amount, currency),
        currency,
        reason: isDuplicate ? 'DUPLICATE' : 'CANCELLATION',
      }
      return refundStatus(await call('POST', '/refunds', Refund, { body, idempotencyKey: reference }))
    },

    readRefund: async (id) => refundStatus(await call('GET', `/refunds/${id}`, Refund)),
  }
}

function pathOf({ id, method }: Charge): string {
  return method === 'CC' ? `/sessions/${id}` : `/v3/payment_requests/${id}`
}

function isPayable(method: OnlineMethod, way: WayToPay): boolean {
  if (method === 'BT') return Boolean(way.accountNumber)
  if (method === 'OQ') return Boolean(way.qrString)
  return method === 'OVO' || Boolean(way.checkoutUrl)
}
