// Stores, with their outlets, domains and providers' keys.
export type * from './blueprint.ts'
export { claimDomain, claimsOf, lookUpProof } from './domains/claims.ts'
export { grantDomain } from './domains/grant-domain.ts'
export {
  dropDomain,
  noteDomainWorks,
  requireFreeDomain,
  serveDomain,
  serverNamesOf,
} from './domains/served-domains.ts'
export type { GoingLive } from './events.ts'
export { insertStore } from './insert-store.ts'
export type { Installation } from './installation.ts'
export { holdMode, lockMode, requireStillTest } from './mode-lock.ts'
export { nameIndex } from './name-index.ts'
export { hostnameOf, isStoreId, originOf } from './names.ts'
export { requireAllowedOrigin } from './origins.ts'
export { installOutlets } from './outlets/install-outlets.ts'
export {
  addOutlet,
  changeOutlet,
  lockOutlet,
  type Outlet,
  outletAmong,
  outletIdsOfStore,
  type OutletName,
  outletNames,
  outletsOf,
  outletWithId,
  recallOutlet,
  removeOutlet,
  requireOutlet,
} from './outlets/outlets.ts'
export { outletSummary, type OutletSummary, outletTimeZone, storeUrlId } from './outlets/summary.ts'
export { sanitizeTerms } from './outlets/terms.ts'
export { chooseUrlId } from './outlets/url-ids.ts'
export { toWireHours } from './outlets/wire-hours.ts'
export { hasKeys } from './provider-keys/has-keys.ts'
export {
  readProviderKeys,
  saveProviderKeys,
  sealedKeysOf,
  type Vault,
} from './provider-keys/provider-keys.ts'
export { hostedUrl, serverUrl } from './server-url.ts'
export {
  type Caller,
  changeStore,
  findSoleStore,
  findStore,
  findStoreByDomain,
  hasLiveStore,
  lockStore,
  raiseCatalogVersion,
  refuseSuspended,
  requireStore,
  type Store,
  storeNotFound,
  type StoreRow,
  storeUrlIds,
  storeWithId,
} from './stores.ts'
export { toWireStore } from './wire.ts'
export { pictureRoom, requirePictureRoom } from './picture-room.ts'
