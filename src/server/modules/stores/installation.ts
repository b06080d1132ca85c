import type { Tx } from '../../platform/db/database.ts'
import type { Outlet } from './outlets/outlets.ts'
import type { Store } from './stores.ts'

/** A store that is being built from its blueprint, as each module's installer sees it. */
export interface Installation {
  tx: Tx
  store: Store
  outlets: Outlet[]
  outletNamed: (urlId: string) => Outlet
  /** The saved image for a picture's file name. */
  photo: (fileName: string) => string
  now: number
}
