// Limits on what unpaid orders may hold.
export { screenClaims } from './screen-claims.ts'
export {
  hasRoomForLateClaim,
  lockSource,
  readTraffic,
  screenChange,
  screenNewOrder,
  screenRound,
} from './screen-order.ts'
export { sourceOf } from './source.ts'
