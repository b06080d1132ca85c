// Automatic promotions, the sale discount, vouchers and points.
export {
  coverAdded,
  type Occasion,
  priceWithPromotions,
  type Prospects,
} from './automatic/apply-promotions.ts'
export { offerNotes } from './automatic/cart-notes.ts'
export { discardWelcomes, rememberWelcome } from './automatic/first-order.ts'
export { type MenuOffers, menuOffers } from './automatic/menu-offers.ts'
export { hasAnyPromotion } from './automatic/promotions.ts'
export { requireInNoPromotion } from './automatic/scope-names.ts'
export {
  adjustBalance,
  followWithPoints,
  forgiveTestPoints,
  grantPoints,
  pointBalance,
  pointEntriesOf,
  pointsToForgive,
  redeemPoints,
  refundPoints,
  returnUnusedPoints,
} from './points/ledger.ts'
export { entriesNamed } from './named-entries.ts'
export { discardPastUses } from './past-uses/past-uses.ts'
export { rememberUses } from './remember-uses.ts'
export { promotionRoutes } from './routes.ts'
export { applyVoucher, coveredBy, lockVoucher, mayTakeOverUse } from './vouchers/apply-voucher.ts'
export { findChosenVoucher } from './vouchers/find-voucher.ts'
export { installVouchers } from './vouchers/install-vouchers.ts'
export { requireInNoVoucher, requireTypeInNoVoucher } from './vouchers/lists.ts'
export { hasVouchers, type Voucher } from './vouchers/vouchers.ts'
