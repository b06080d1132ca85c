import type { StoreBlueprint } from '../../../../../src/server/modules/stores/blueprint.ts'
import { saveProviderKeys } from '../../../../../src/server/modules/stores/provider-keys/provider-keys.ts'
import type { Client } from '../../client.ts'
import { buy } from '../../payments.ts'
import { CASH, openShop } from '../../shop.ts'
import { XENDIT_KEYS } from '../../xendit.ts'
import type { Rig } from '../rig.ts'
import type { Draft } from '../sound-request.ts'
import type { World } from '../world.ts'

/** What replaces parts of a draft. `from` is who sends it, and so names its store too. */
export type Arranged = Partial<Draft> & { from?: Client }
export type Arrange = (rig: Rig, world: World, draft: Draft) => Promise<Arranged>
/** By method and path. */
export type Arrangements = Record<string, Arrange | undefined>

export const bareShop = ({ server }: Rig, changes: Partial<StoreBlueprint> = {}) =>
  openShop(server, { products: [], combos: [], ...changes })
export const newOwner = async (rig: Rig) => (await bareShop(rig)).staff()
export const newVisitor = async (rig: Rig) => (await bareShop(rig)).visitor()

export async function withCashOrder({ server }: Rig) {
  const shop = await openShop(server)
  const { order, params } = await buy(shop, CASH)
  return { order, params, from: await shop.staff() }
}

export async function withXendit({ server }: Rig) {
  const shop = await openShop(server)
  await saveProviderKeys(server.services, shop.store.id, 'xendit', XENDIT_KEYS)
  return shop
}

/** The row that an earlier request made, which nothing else names. */
export function newestOf(table: string): Arrange {
  return async ({ server }, { shop }) => {
    const [row] = await server.query(`select max(id) as id from ${table} where store_id = $1`, [
      shop.store.id,
    ])
    return { params: row as Draft['params'] }
  }
}
