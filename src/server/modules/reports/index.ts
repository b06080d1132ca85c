// The books of what was sold, the figures that are read from them and from earlier modules, and the doctor.
export {
  bookAnswer,
  bookEarlierOrders,
  bookMove,
  bookOrder,
  forgetShopper,
  renumberShoppers,
} from './books/book-orders.ts'
export { customerDetail, lockOwnMember } from './customers/directory.ts'
export { examine, type Finding } from './doctor/examine.ts'
export { reportRoutes } from './routes.ts'
export { type ListedStore, listStores } from './store-list.ts'
