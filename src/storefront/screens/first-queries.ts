import { combosQuery, itemQuery, productsQuery, sectionsQuery } from '../entities/catalog/catalog-api.ts'
import { outletQuery, outletsQuery } from '../entities/outlet/outlet-api.ts'
import type { StoreApi } from '../runtime/store.ts'
import { filterOf, showsCombos } from '../features/catalog/filter.ts'
import type { PagedQuery } from '../runtime/paging.ts'
import type { Query } from '../runtime/queries.ts'
import type { Route } from '../runtime/routing/routes.ts'

/** What the server loads before it renders a route. Null for a route that only a browser renders. */
export function firstQueries(
  route: Route,
  api: StoreApi,
  outlet: string | null,
  pageCount = 1,
): Query<unknown>[] | null {
  const erased = <Data>(query: Query<Data>): Query<unknown> => ({
    key: query.key,
    load: () => query.load(undefined),
  })
  const paged = <Row>(list: PagedQuery<Row>): Query<unknown> => erased(list.grownTo(pageCount))
  if (!outlet) return route.name === 'branch_store' ? [paged(outletsQuery(api))] : null
  if (route.name === 'home') {
    const filter = filterOf(route)
    const combos = showsCombos(filter) ? [paged(combosQuery(api, outlet, filter.text))] : []
    const products = [paged(productsQuery(api, outlet, filter)), erased(sectionsQuery(api, outlet, filter))]
    return [erased(outletQuery(api, outlet)), ...products, ...combos]
  }
  const kind = route.name === 'product_detail' ? 'product' : route.name === 'combo_detail' ? 'combo' : null
  return kind && route.id
    ? [erased(outletQuery(api, outlet)), erased(itemQuery(api, outlet, kind, route.id))]
    : null
}
