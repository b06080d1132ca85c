// Quoting a cart and placing its order.
export { lockAndCheckStock, lookUpCart } from './check-cart.ts'
export type { LineIntent } from './intent.ts'
export { checkoutRoutes } from './routes.ts'
