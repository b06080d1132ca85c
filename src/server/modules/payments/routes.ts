import type { SQL } from 'drizzle-orm'
import type { FastifyInstance } from 'fastify'
import type { WireOrder } from '../../../contract/shop/orders.ts'
import {
  changePayment,
  checkPayment,
  giveRefundAccount,
  listPaymentModes,
} from '../../../contract/shop/payments.ts'
import { ApiError } from '../../platform/http/api-error.ts'
import type { View } from '../../platform/http/view.ts'
import { countAttempt } from '../../platform/rate-limits/rate-limits.ts'
import { GatewayError, isBusy } from '../../providers/payments/gateway.ts'
import { refundRoutes } from '../board/refunds/refund-routes.ts'
import type { Api } from '../identity/api.ts'
import { requireDetailedOrder } from '../order-views/details.ts'
import { toWireOrder } from '../order-views/wire.ts'
import { ownOrder } from '../orders/selectors.ts'
import type { Services } from '../services.ts'
import { requireOutlet } from '../stores/outlets/outlets.ts'
import { changeOrderPayment } from './change-payment.ts'
import { checksOf, gatewayRoutes } from './gateway-routes.ts'
import { offeredMethods, ownOrigin } from './methods/offered.ts'
import { toWireModes } from './modes.ts'
import { qrRoute } from './qr-route.ts'
import { findAttempt } from './records.ts'
import { saveRefundAccount } from './refund-accounts.ts'
import { requireRefund } from './refunds.ts'
import { sandboxRoutes } from './sandbox/routes.ts'
import { checkAttempt } from './settle.ts'
import { fromWireAccount } from '../order-views/wire-payments.ts'

export async function paymentRoutes(app: FastifyInstance, api: Api, services: Services): Promise<void> {
  const { db } = services
  const forOwner = async (which: SQL | undefined, view: View): Promise<{ data: WireOrder }> => ({
    data: toWireOrder(await requireDetailedOrder(db, which), 'owner', view),
  })

  api.shop(listPaymentModes, async ({ store, query, request, view }) => {
    const outlet = await requireOutlet(db, store.id, query.url_id)
    const online = await offeredMethods(services, store, ownOrigin(services, request))
    return { data: toWireModes(store, outlet, online, view) }
  })

  api.shop(changePayment, async ({ store, login, params, body: { payment }, request, view }) => {
    const { customer } = login
    await changeOrderPayment(services, { store, customer, orderId: params.id, payment, request })
    return forOwner(ownOrder(login, params.id), view)
  })

  api.shop(checkPayment, async ({ login, params, view }) => {
    const which = ownOrder(login, params.id)
    const found = await findAttempt(db, which)
    if (found?.order.state === 'waiting_for_payment') {
      await countAttempt(services, checksOf(params.id))
      const status = await checkAttempt(services, found, 'routine')
      // At the rate limit the order is shown as it stands, and the callback brings any news.
      if (status instanceof GatewayError && !isBusy(status)) throw new ApiError('GATEWAY_UNAVAILABLE')
    }
    return forOwner(which, view)
  })

  api.shop(giveRefundAccount, async ({ login, params, body, view }) => {
    const which = ownOrder(login, params.id)
    await saveRefundAccount(services, await requireRefund(db, which, params.refund_id), fromWireAccount(body))
    return forOwner(which, view)
  })

  refundRoutes(api, services)
  gatewayRoutes(app, services)
  qrRoute(app, services)
  await app.register(async (scope) => sandboxRoutes(scope, services))
}
