// Orders, and the one record of what happens to them.
export { amountDue } from '../../../domain/orders/balance.ts'
export { countLines, findAbridgedOrders } from './abridged-orders.ts'
export { type Announcement, announceOrder, readAnnouncement } from './announce.ts'
export { anonymizeOrders, requireNoOrdersUnderWay } from './anonymize-orders.ts'
export {
  billedRounds,
  countBills,
  isBilled,
  lockRoundsOwedOn,
  lockRoundsPaidBy,
  markPaidByBill,
  markWrittenOff,
  openBillOf,
  recordBill,
  roundsPaidBy,
} from './bills.ts'
export { type ChangedLine, type ChangeRow, changesOf, requireRevision, rewriteOrder } from './changes.ts'
export { correctContact } from './correct-contact.ts'
export { addCreditNote, type CreditNoteRow, creditNotesOf, forgetCreditReasons } from './credit-notes.ts'
export { TIME_TO_PAY_AGAIN } from './deadlines.ts'
export { awaitedTransfers, countClaims, markClaimed } from './direct-orders.ts'
export {
  type DiscardedOrders,
  discardOrders,
  lockTestOrders,
  ordersToKeep,
  type TestOrders,
} from './discard-orders.ts'
export type { AnsweredMoney, OrderMove, PlacedOrder, RevaluedOrder } from './events.ts'
export {
  findOrders,
  lockOrder,
  type Order,
  type OrderLine,
  type OrderRow,
  requireOrder,
  requireOrderWithId,
} from './find-orders.ts'
export { idsInTheMaking } from './in-the-making.ts'
export { asStaffSeeIt } from './held-step.ts'
export {
  boardIds,
  dueIds,
  isSelfAccepted,
  laneCounts,
  laneIds,
  selfAcceptedIds,
  selfAcceptedLaterIds,
  unansweredIds,
} from './lanes.ts'
export { reschedule } from './later/reschedule.ts'
export { startOrder } from './later/standby.ts'
export {
  bookingsAt,
  hasUpcoming,
  type LineToMake,
  linesToMake,
  upcomingDays,
  upcomingIds,
} from './later/upcoming.ts'
export { moveOrders } from './move-orders.ts'
export { announceNewOrder, recordNewOrder, toOrderLine } from './new-order.ts'
export { orderNumbers } from './numbers-of.ts'
export { listOrdersOf, type OrderCondition } from './order-list.ts'
export { drawIdentity, normalizeOrderNumber } from './order-number.ts'
export {
  countOrders,
  countOrdersOf,
  findOrderRow,
  hasOrders,
  hasOrdersUnderWay,
  oldestOrders,
  orderIdsWhere,
  orderOutletsOf,
  ordersAtOutlets,
  ordersOfCustomer,
  ordersOfStore,
  ordersWithIds,
  requireOrderRow,
  setPaymentTerms,
} from './order-rows.ts'
export { type Goods, keptGoods, openDemand, orderedSince } from './ordered-goods.ts'
export { confirmHeldStep, recordOrderEvent } from './record-event.ts'
export { recordOrderActivity, recordSideStep, recordTakeBack } from './record-step.ts'
export {
  findRounds,
  findRoundsForStaff,
  recordTableMove,
  renameTableOn,
  type Round,
  roundsOfSittings,
} from './rounds.ts'
export { idsMatching, ordersWithPhone } from './search.ts'
export { heldOrders, orderWithId, orderWithKey, ownOrder, theirOrder } from './selectors.ts'
export { dropHeldStep, takeMoneyStep, takeStep } from './staff-steps.ts'
export { ACCEPTED, ALL_STATES, factsOf, isHandedOver, takesCash } from './states.ts'
export { isSideStep, type MoneyAnswer } from './steps.ts'
export { fulfilmentOf } from './stored-fulfilment.ts'
export { type Guest, ordersBySlot, unitsByDay } from './taken-times.ts'
export { EVENT_TEXTS, logText, SCHEDULED, STATE_TEXTS, SYSTEM_NAME, whyNotCancellable } from './texts.ts'
export { expireIfDue, ORDER_JOBS } from './timers.ts'
export {
  findOrderIds,
  findTrackingToken,
  replaceLink,
  replaceTrackingToken,
  setWaybill,
  trackedOrder,
} from './tracking.ts'
export { activeBlocks, coversEveryGuest, forgetExpiredBlocks, liftBlocks } from './unpaid/blocks.ts'
export { clearOrders, findClearable, findSuspects } from './unpaid/clear-orders.ts'
export { markSuspect, trafficReader, type UnpaidTraffic } from './unpaid/traffic.ts'
export { hasOrdered, offersUsedBy, phonesWelcomed, promotionsHeld, promotionUses } from './promotion-uses.ts'
export { newestOrderWithVoucher, voucherUses } from './voucher-uses.ts'
