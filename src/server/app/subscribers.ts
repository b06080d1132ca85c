import { followWithCourier } from '../modules/fulfilment/couriers/follow-order.ts'
import { followWithStock } from '../modules/inventory/follow-order.ts'
import { holdOrderedStock } from '../modules/inventory/hold-order.ts'
import { queueMessages } from '../modules/notifications/jobs.ts'
import { followWithPayments } from '../modules/payments/follow-order.ts'
import { followWithPoints, redeemPoints } from '../modules/promotions/points/ledger.ts'
import { requireInNoVoucher } from '../modules/promotions/vouchers/in-use.ts'
import type { Subscribers } from '../modules/services.ts'

/** Each list runs from first to last, which is also the order in which its locks are taken. */
export const SUBSCRIBERS: Subscribers = {
  catalogEntryDeleting: [requireInNoVoucher],
  orderPlaced: [holdOrderedStock, redeemPoints],
  orderMoved: [followWithStock, followWithPoints, followWithPayments, followWithCourier],
  orderReachedOutlet: [queueMessages],
}
