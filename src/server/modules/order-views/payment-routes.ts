import type { SQL } from 'drizzle-orm'
import { addClaimPicture, claimPayment, getOwnClaimPicture } from '../../../contract/shop/claims.ts'
import type { WireOrder } from '../../../contract/shop/orders.ts'
import { changePayment, checkPayment, giveRefundAccount } from '../../../contract/shop/payments.ts'
import type { View } from '../../platform/http/view.ts'
import { PHOTO_FORM } from '../../platform/images/photo-form.ts'
import type { Api } from '../identity/index.ts'
import { ownOrder } from '../orders/index.ts'
import {
  changeOrderPayment,
  checkOrderPayment,
  claimOrderPaid,
  parsePayment,
  readClaimPicture,
  requireRefund,
  saveClaimPicture,
  saveRefundAccount,
} from '../payments/index.ts'
import { sourceOf } from '../screening/index.ts'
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

  api.shop(claimPayment, async ({ store, caller, login, params, body, view }) => {
    const which = ownOrder(login, params.id)
    const source = sourceOf(services.secret, store.id, caller.address)
    await claimOrderPaid(services, which, { account: body.account, source })
    return forOwner(which, view)
  })

  api.shop(
    addClaimPicture,
    async ({ caller, login, params, body, view }) => {
      const order = ownOrder(login, params.id)
      await saveClaimPicture(services, caller, { order, claimId: params.claim_id }, body.file)
      return forOwner(order, view)
    },
    { form: PHOTO_FORM },
  )

  api.shop(getOwnClaimPicture, async ({ login, params }) => ({
    data: {
      image: await readClaimPicture(db, { order: ownOrder(login, params.id), claimId: params.claim_id }),
    },
  }))

  api.shop(giveRefundAccount, async ({ login, params, body, view }) => {
    const which = ownOrder(login, params.id)
    await saveRefundAccount(services, await requireRefund(db, which, params.refund_id), fromWireAccount(body))
    return forOwner(which, view)
  })
}
