// Regions, maps and shoppers' addresses.
export { addAddress, addressesOf, moveAddresses, requireAddress } from './addresses/addresses.ts'
export { checkAddress } from './addresses/check-address.ts'
export { type Distance, distancesFrom } from './maps/store-maps.ts'
export { placeRoutes } from './routes.ts'
