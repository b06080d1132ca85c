import { listPaymentModes } from '../../../contract/shop/payments.ts'
import { leavesThePage } from '../../../domain/payments/payment.ts'
import { ApiError } from '../../platform/http/api-error.ts'
import { pathParameter } from '../../platform/http/path-parameter.ts'
import { isWithin } from '../../platform/rate-limits/rate-limits.ts'
import type { Api } from '../identity/index.ts'
import type { Services } from '../services.ts'
import { recallOutlet } from '../stores/index.ts'
import { ownAccountRoutes } from './accounts/routes.ts'
import { ownAccountsAt } from './accounts/own-accounts.ts'
import { checksOf } from './check-payment.ts'
import { ownQrisRoute } from './direct/qris-route.ts'
import { gatewayFor } from './gateways.ts'
import { cashRoutes } from './methods/cash-routes.ts'
import { prepaymentRoutes } from './methods/prepayment-routes.ts'
import { ownOrigin } from './methods/offered.ts'
import { paymentMethodRoutes } from './methods/routes.ts'
import { toWireModes } from './modes.ts'
import { qrRoute } from './qr-route.ts'
import { requireAttempt } from './records.ts'
import { landingUrl } from './return-address.ts'
import { sandboxRoutes } from './sandbox/routes.ts'
import { checkAttempt } from './settle.ts'
import { gatewayChoiceRoute } from './switch-gateway.ts'
import { paymentAttempts } from './tables.ts'

export async function paymentRoutes(api: Api, services: Services): Promise<void> {
  const { db } = services

  paymentMethodRoutes(api, services)
  ownAccountRoutes(api, services)
  cashRoutes(api, services)
  prepaymentRoutes(api, services)
  gatewayChoiceRoute(api, services)

  api.shop(listPaymentModes, async (call) => {
    const { store, query, request, view } = call
    const outlet = await recallOutlet(db, call)
    const gateway = await gatewayFor(services, store)
    const own = await ownAccountsAt(db, store, outlet.id)
    const origin = ownOrigin(services, request)
    return { data: toWireModes(store, outlet, gateway, own, origin, view, query.for === 'round') }
  })

  // A gateway sends shoppers back here. Arriving proves nothing, so the gateway is asked.
  api.app.get('/pay/return/:token', async (request, reply) => {
    const found = await requireAttempt(db, paymentAttempts.token, pathParameter(request, 'token'))
    const { attempt, order } = found
    // A QR image that was passed to a friend to pay must not also lead to the order.
    if (!leavesThePage(attempt.method) && attempt.gateway !== 'sandbox') throw new ApiError('NOT_FOUND')
    if (attempt.status !== 'paid' && (await isWithin(services, [checksOf(order.id)])))
      await checkAttempt(services, found, 'routine')
    return reply.header('cache-control', 'no-store').redirect(landingUrl(found), 303)
  })

  qrRoute(api.app, services)
  ownQrisRoute(api.app, services)
  await api.app.register(async (scope) => sandboxRoutes(scope, services))
}
