import type { SQL } from 'drizzle-orm'
import type { WireOrder } from '../../../contract/shop/orders.ts'
import { changePayment, checkPayment, giveRefundAccount } from '../../../contract/shop/payments.ts'
import type { View } from '../../platform/http/view.ts'
import type { Api } from '../identity/index.ts'
import { ownOrder } from '../orders/index.ts'
import {
  changeOrderPayment,
  checkOrderPayment,
  parsePayment,
  requireRefund,
  saveRefundAccount,
} from '../payments/index.ts'
import type { Services } from '../services.ts'
import { requireDetailedOrder } from './details.ts'
import { toWireOrder } from './wire.ts'
import { fromWireAccount } from './wire-payments.ts'

/** What a shopper does about an order's money. Each call replies with the order as it then stands. */
export function orderPaymentRoutes(api: Api, services: Services): void {
  const { db } = services
  const forOwner = async (which: SQL | undefined, view: View): Promise<{ data: WireOrder }> => ({
    data: toWireOrder(await requireDetailedOrder(db, which), 'owner', view),
  })

  api.shop(changePayment, async (call) => {
    const { store, login, params, body, view } = call
    const payment = parsePayment(services, call, body.payment)
    await changeOrderPayment(services, { store, customer: login.customer, orderId: params.id, payment })
    return forOwner(ownOrder(login, params.id), view)
  })

  api.shop(checkPayment, async ({ login, params, view }) => {
    const which = ownOrder(login, params.id)
    await checkOrderPayment(services, which)
    return forOwner(which, view)
  })

  api.shop(giveRefundAccount, async ({ login, params, body, view }) => {
    const which = ownOrder(login, params.id)
    await saveRefundAccount(services, await requireRefund(db, which, params.refund_id), fromWireAccount(body))
    return forOwner(which, view)
  })
}
