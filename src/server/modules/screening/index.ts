// Limits on what unpaid orders may hold.
export { hasRoomForLateClaim, lockSource, readTraffic, screenChange, screenNewOrder } from './screen-order.ts'
export { sourceOf } from './source.ts'
