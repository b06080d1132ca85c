import { searchItems } from '../../../contract/shop/catalog.ts'
import type { Item, Photo } from '../../../domain/catalog/catalog.ts'
import { type Minor, toMinor } from '../../../domain/money.ts'
import { CATALOG_KEY, PER_PAGE } from '../../entities/catalog/catalog-api.ts'
import { byName, readPage } from '../../runtime/paging.ts'
import type { Query } from '../../runtime/queries.ts'
import { type StoreApi, toOptionalPhoto } from '../../runtime/store.ts'

interface Suggestion {
  kind: Item['kind']
  id: number
  name: string
  photo: Photo | null
  price: Minor
}

export function suggestionsQuery(api: StoreApi, outlet: string, text: string): Query<Suggestion[]> {
  return {
    key: `${CATALOG_KEY}${outlet}/suggestions/${text}`,
    async load() {
      const reply = api.call(searchItems, { query: { url_id: outlet, per_page: PER_PAGE, ...byName(text) } })
      const page = await readPage(reply, (wire) => ({
        kind: wire.type,
        id: wire.id,
        name: wire.name,
        photo: toOptionalPhoto(api, wire.photo_md),
        price: toMinor(wire.sell_price, api.currency),
      }))
      return page.rows
    },
  }
}
