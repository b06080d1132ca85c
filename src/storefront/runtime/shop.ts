import type { Alerts } from '../../ui/alerts.ts'
import type { Questions } from '../../ui/questions.ts'
import type { CartSnapshot, Emit } from './events.ts'
import type { Language } from './language.ts'
import type { Queries, Query } from './queries.ts'
import type { Router } from './routing/router.ts'
import type { Storage } from './storage.ts'
import type { Api, StoreInfo } from './store.ts'
import type { Track } from './track.ts'

/**
 * The parts that one store's elements share. A feature takes the ones that it needs. An entity with state of its own,
 * such as the cart, adds its part with `declare module`, and `element/create-shop.ts` makes them all.
 */
export interface Shop {
  storeId: string
  api: Api
  store: Query<StoreInfo>
  queries: Queries
  language: Language
  router: Router
  alerts: Alerts
  questions: Questions
  storage: Storage
  tabStorage: Storage
  emit: Emit
  track: Track
  cartSnapshot: () => CartSnapshot
  /** Tells the page's scripts of a failure, and returns the words for the shopper. */
  report: (error: unknown) => string
}
