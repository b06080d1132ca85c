import type { Store } from './stores.ts'

/** Which store is being called, and from which network address. */
export interface Caller {
  store: Store
  address: string
}
