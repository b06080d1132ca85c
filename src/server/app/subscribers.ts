import { payRounds, requireNothingOwed } from '../modules/bills/index.ts'
import { printNewTable } from '../modules/board/index.ts'
import {
  discardRiders,
  dropCourierJobs,
  followWithCourier,
  followWithRider,
  moveBooking,
} from '../modules/fulfilment/index.ts'
import { discardCodes, discardCustomers } from '../modules/identity/index.ts'
import { discardFeed, discardOrderEvents } from '../modules/integrations/index.ts'
import { followWithStock, holdOrderedStock, undoOrders } from '../modules/inventory/index.ts'
import { discardRegistrations } from '../modules/members/index.ts'
import { queueMessages, queueReversalPush, queueStaffPush } from '../modules/notifications/index.ts'
import { anonymizeOrders, discardOrders, requireNoOrdersUnderWay } from '../modules/orders/index.ts'
import {
  bookMoney,
  discardGatewayRefusals,
  dropPaymentJobs,
  followWithPayments,
  forgetPayer,
} from '../modules/payments/index.ts'
import {
  discardPastUses,
  discardWelcomes,
  followWithPoints,
  forgiveTestPoints,
  redeemPoints,
  rememberUses,
  rememberWelcome,
  requireInNoPromotion,
  requireInNoVoucher,
  requireTypeInNoVoucher,
} from '../modules/promotions/index.ts'
import { bookAnswer, bookMove, bookOrder, forgetShopper, renumberShoppers } from '../modules/reports/index.ts'
import { discardSittings, followWithSeating } from '../modules/seating/index.ts'
import type { Subscribers } from '../modules/services.ts'

/** Each list runs from first to last, which is also the order in which its locks are taken. */
export const SUBSCRIBERS: Subscribers = {
  // Codes go before customers, so that a registration which is being verified ends first and is then deleted.
  storeGoingLive: [
    discardOrders,
    discardSittings,
    discardRiders,
    discardWelcomes,
    discardPastUses,
    discardGatewayRefusals,
    discardCodes,
    discardRegistrations,
    discardCustomers,
    forgiveTestPoints,
    renumberShoppers,
    discardFeed,
    discardOrderEvents,
  ],
  ordersDiscarding: [undoOrders, dropPaymentJobs, dropCourierJobs],
  // Orders last: the others find their rows through orders that are still the member's.
  memberDeleting: [
    requireNoOrdersUnderWay,
    forgetPayer,
    forgetShopper,
    rememberWelcome,
    rememberUses,
    anonymizeOrders,
  ],
  customerTypeDeleting: [requireTypeInNoVoucher],
  catalogEntryDeleting: [requireInNoVoucher, requireInNoPromotion],
  orderPlaced: [holdOrderedStock, redeemPoints],
  orderMoved: [
    followWithSeating,
    followWithStock,
    followWithPoints,
    followWithPayments,
    payRounds,
    followWithCourier,
    followWithRider,
    bookMove,
  ],
  orderRevalued: [bookOrder],
  sittingClosing: [requireNothingOwed],
  partyMoved: [printNewTable],
  orderRescheduled: [moveBooking],
  orderDue: [queueStaffPush],
  paymentClaimed: [queueStaffPush],
  moneyAnswered: [bookMoney, bookAnswer],
  orderReachedOutlet: [queueMessages],
  moneyTakenBack: [queueReversalPush],
}
