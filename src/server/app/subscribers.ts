import { followWithCourier } from '../modules/fulfilment/couriers/follow-order.ts'
import { dropCourierJobs } from '../modules/fulfilment/couriers/test-trade.ts'
import { discardCodes, discardCustomers } from '../modules/identity/clean-up.ts'
import { followWithStock } from '../modules/inventory/follow-order.ts'
import { holdOrderedStock } from '../modules/inventory/hold-order.ts'
import { undoOrders } from '../modules/inventory/undo-orders.ts'
import { discardRegistrations } from '../modules/members/registrations.ts'
import { queueMessages } from '../modules/notifications/jobs.ts'
import { anonymizeOrders, requireNoOrdersUnderWay } from '../modules/orders/anonymize-orders.ts'
import { discardOrders } from '../modules/orders/discard-orders.ts'
import { followWithPayments } from '../modules/payments/follow-order.ts'
import { followWithPoints, redeemPoints } from '../modules/promotions/points/ledger.ts'
import { requireInNoVoucher, requireTypeInNoVoucher } from '../modules/promotions/vouchers/in-use.ts'
import { forgetPayer } from '../modules/payments/forget.ts'
import { discardGatewayRefusals, dropPaymentJobs } from '../modules/payments/test-trade.ts'
import type { Subscribers } from '../modules/services.ts'

/** Each list runs from first to last, which is also the order in which its locks are taken. */
export const SUBSCRIBERS: Subscribers = {
  // Codes go before customers, so that a registration which is being verified ends first and is then deleted.
  storeGoingLive: [
    discardOrders,
    discardGatewayRefusals,
    discardCodes,
    discardRegistrations,
    discardCustomers,
  ],
  ordersDiscarding: [undoOrders, dropPaymentJobs, dropCourierJobs],
  // Orders last: the others find their rows through orders that are still the member's.
  memberDeleting: [requireNoOrdersUnderWay, forgetPayer, anonymizeOrders],
  customerTypeDeleting: [requireTypeInNoVoucher],
  catalogEntryDeleting: [requireInNoVoucher],
  orderPlaced: [holdOrderedStock, redeemPoints],
  orderMoved: [followWithStock, followWithPoints, followWithPayments, followWithCourier],
  orderReachedOutlet: [queueMessages],
}
