// Limits on what unpaid orders may hold.
export { lockSource, readTraffic, screenChangeToCash, screenNewOrder } from './screen-order.ts'
export { sourceOf } from './source.ts'
