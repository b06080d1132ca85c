import { listProducts } from '../../../src/contract/shop/catalog.ts'
import { send } from '../../../src/contract/client.ts'
import type { OwnStore } from './own-store.ts'

/** A shopper's connection to the store. */
export const shopOf = ({ server, id }: OwnStore) =>
  ({ baseUrl: `${server}/api/en/${id}`, fetch, credentials: 'omit' }) as const

export async function inShop(store: OwnStore, name: string, outlet = 'kemang') {
  const { data } = await send(shopOf(store), listProducts, { query: { url_id: outlet } })
  return data.find((product) => product.name === name)
}
