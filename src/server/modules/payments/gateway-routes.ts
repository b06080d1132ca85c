import type { FastifyInstance } from 'fastify'
import { leavesThePage } from '../../../domain/payments/payment.ts'
import { pathParameter } from '../identity/api.ts'
import { ApiError } from '../../platform/http/api-error.ts'
import { xenditKeys } from '../../providers/payments/gateways.ts'
import { isFromXendit, readXenditCallback } from '../../providers/xendit/callback.ts'
import type { Services } from '../services.ts'
import { isWithin } from '../../platform/rate-limits/is-within.ts'
import type { RateLimit } from '../../platform/rate-limits/rate-limits.ts'
import { requireStore } from '../stores/stores.ts'
import { receiveNotice } from './notices.ts'
import { requireAttempt } from './records.ts'
import { landingUrl } from './return-address.ts'
import { checkAttempt } from './settle.ts'
import { paymentAttempts } from './tables.ts'

/** Room for a page that polls every five seconds, and for a shopper who keeps pressing. */
export const checksOf = (orderId: number): RateLimit => ({
  key: ['payment-check', orderId],
  max: 30,
  minutes: 1,
})

/** Where a gateway sends its callbacks, and its shoppers. */
export function gatewayRoutes(app: FastifyInstance, services: Services): void {
  const { db } = services

  app.post('/hooks/xendit/:store', async (request) => {
    const store = await requireStore(db, pathParameter(request, 'store'))
    const keys = await xenditKeys(services, store)
    if (!keys || !isFromXendit(request.headers['x-callback-token'], keys.callback_token))
      throw new ApiError('FORBIDDEN')
    const notice = readXenditCallback(request.body)
    if (notice) await receiveNotice(services, { storeId: store.id, gateway: 'xendit' }, notice)
    return {}
  })

  // Arriving here proves nothing, so the gateway is asked.
  app.get('/pay/return/:token', async (request, reply) => {
    const found = await requireAttempt(db, paymentAttempts.token, pathParameter(request, 'token'))
    const { attempt, order } = found
    // A QR image that was passed to a friend to pay must not also lead to the order.
    if (!leavesThePage(attempt.method) && attempt.gateway !== 'sandbox') throw new ApiError('NOT_FOUND')
    if (attempt.status !== 'paid' && (await isWithin(services, [checksOf(order.id)])))
      await checkAttempt(services, found, 'routine')
    return reply.header('cache-control', 'no-store').redirect(landingUrl(found), 303)
  })
}
