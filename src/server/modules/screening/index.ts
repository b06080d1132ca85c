// Limits on what unpaid orders may hold.
export { screenLimits } from './screen-limits.ts'
export {
  hasRoomForLateClaim,
  lockSource,
  readTraffic,
  screenChange,
  screenNewOrder,
  screenRound,
} from './screen-order.ts'
export { sourceOf } from './source.ts'
