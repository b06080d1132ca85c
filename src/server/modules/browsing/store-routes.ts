import { getStore, hintStore } from '../../../contract/shop/store.ts'
import type { Api } from '../identity/index.ts'
import type { Services } from '../services.ts'
import {
  findSoleStore,
  findStoreByDomain,
  hostnameOf,
  outletNames,
  storeNotFound,
  toWireStore,
} from '../stores/index.ts'

export function storeRoutes(api: Api, { db }: Services): void {
  api.shared(getStore, async ({ store, view }) => ({
    data: toWireStore(store, await outletNames(db, store.id), view),
  }))

  api.open(hintStore, async ({ body: { domain }, request }) => {
    // The server's own name leads to its sole store, as its front page does.
    const isServer = hostnameOf(domain) === request.hostname
    const store = (await findStoreByDomain(db, domain)) ?? (isServer ? await findSoleStore(db) : undefined)
    if (!store) throw storeNotFound(domain)
    return { data: { store_id: store.id, url_id: store.urlId } }
  })
}
