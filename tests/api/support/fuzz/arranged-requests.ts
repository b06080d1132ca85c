import type { Arrangements } from './arranged/arrangement.ts'
import { CATALOG } from './arranged/catalog.ts'
import { MEMBERS } from './arranged/members.ts'
import { ORDERS } from './arranged/orders.ts'
import { PAYMENTS } from './arranged/payments.ts'
import { PROVIDERS } from './arranged/providers.ts'
import { SITES } from './arranged/sites.ts'
import { STAFF } from './arranged/staff.ts'
import { TABLES } from './arranged/tables.ts'
import type { Rig } from './rig.ts'
import type { Draft } from './sound-request.ts'
import type { World } from './world.ts'

const ARRANGEMENTS: Arrangements = {
  ...CATALOG,
  ...MEMBERS,
  ...ORDERS,
  ...PAYMENTS,
  ...PROVIDERS,
  ...SITES,
  ...STAFF,
  ...TABLES,
}

/** Some routes need a state that `world` lacks, or that they use up. This makes it anew, and points the draft at it. */
export async function arrange(route: string, draft: Draft, rig: Rig, world: World): Promise<void> {
  const { from, params, headers, ...whole } = (await ARRANGEMENTS[route]?.(rig, world, draft)) ?? {}
  // A copy, because spoiling changes it.
  Object.assign(draft, structuredClone(whole))
  Object.assign(draft.params, from && { store: from.area }, params)
  Object.assign(draft.headers, from?.headers, headers)
}
