import type { FastifyReply } from 'fastify'
import { toFlag } from '../../../contract/fields.ts'
import { browseMenu } from '../../../contract/console/menu.ts'
import { listGroups, listRelatedProducts, searchItems } from '../../../contract/shop/catalog-lookups.ts'
import {
  getCombo,
  getProduct,
  LATER_COMBOS,
  listCombos,
  listProducts,
  listSections,
} from '../../../contract/shop/catalog.ts'
import { lookUpProducts } from '../../../contract/shop/product-lookup.ts'
import { suggestProducts } from '../../../contract/shop/suggestions.ts'
import type { Item, Product } from '../../../domain/catalog/catalog.ts'
import { minQuantity } from '../../../domain/catalog/quantity.ts'
import { unitsLeft } from '../../../domain/catalog/stock.ts'
import { MAX_ID } from '../../../domain/limits.ts'
import type { Db } from '../../platform/db/database.ts'
import { ApiError } from '../../platform/http/api-error.ts'
import { KeptReplies } from '../../platform/http/kept-replies.ts'
import { pageOf } from '../../platform/http/paging.ts'
import { conditionsOf } from '../../platform/http/search-conditions.ts'
import { createView, type View } from '../../platform/http/view.ts'
import type { Setup } from '../../platform/setup-cache/setup-cache.ts'
import {
  goesWith,
  type ItemRef,
  loadCombos,
  loadItems,
  loadProducts,
  Menu,
  type MenuScope,
  toFilter,
} from '../catalog/index.ts'
import { goesByParcel } from '../fulfilment/index.ts'
import { type Api, requireTheirOutlet } from '../identity/index.ts'
import { withStock } from '../inventory/index.ts'
import { menuOffers } from '../promotions/index.ts'
import type { Services } from '../services.ts'
import { type Outlet, recallOutlet, type Store } from '../stores/index.ts'
import { MenuClock } from './menu-clock.ts'
import { lookUp } from './product-lookup.ts'
import { sectionNames } from './section-names.ts'
import { type MenuView, toWireCombo, toWireProduct, toWireSuggestion } from './wire-menu.ts'

const RELATED_COUNT = 10
const FOUND_FOR_STAFF = 8
const SUGGESTED_COUNT = 3
/** Enough for three to be left on a day when most have sold out. */
const SUGGESTION_CANDIDATES = 30

interface MenuCall {
  store: Store
  setup: Setup
  query: { url_id: string }
  view: View
  reply: FastifyReply
}

interface OutletMenu {
  outlet: Outlet
  scope: MenuScope
  hours: MenuClock
  view: MenuView
}

export function menuRoutes(api: Api, services: Services): void {
  const { db, config, clock } = services
  const menu = new Menu(db)
  const keptIn = new KeptReplies(db, clock)
  const kept: Api['shop'] = (endpoint, handler) => api.shop(endpoint, handler, { keptIn })

  async function menuAt(store: Store, outlet: Outlet, view: View, alsoAt?: number[]): Promise<OutletMenu> {
    const scope = { storeId: store.id, catalogVersion: store.catalogVersion, outletId: outlet.id }
    const { timeZone } = outlet.schedule
    const hours = new MenuClock(store.usesSellingHours ? await menu.timetable(scope) : [], view.now, timeZone)
    const offers = await menuOffers(db, store, outlet, view, alsoAt)
    return { outlet, scope, hours, view: { ...view, offers, timeZone, hasPoints: store.loyalty !== null } }
  }

  /** The reply is then kept only until the next selling hours, or a promotion, may begin or end. */
  async function menuFor(call: MenuCall, alsoAt?: number[]): Promise<OutletMenu> {
    const { store, view, reply } = call
    const shown = await menuAt(store, await recallOutlet(db, call), view, alsoAt)
    keptIn.holds(reply, {
      from: view.now,
      until: Math.min(shown.hours.holdsUntil, shown.view.offers.holdsUntil),
    })
    return shown
  }

  async function stocked<Key, Loaded extends Item | undefined>(
    load: (db: Db, outletId: number, keys: Key[]) => Promise<Loaded[]>,
    outletId: number,
    keys: Key[],
  ): Promise<Loaded[]> {
    return withStock(db, outletId, await load(db, outletId, keys))
  }

  async function sectionsOf(
    scope: MenuScope,
    filters: Parameters<Menu['sections']>[1],
  ): ReturnType<Menu['sections']> {
    return filters.some((filter) => 'name' in filter) ? [] : menu.sections(scope, filters)
  }

  kept(listProducts, async (call) => {
    const { query } = call
    const { scope, hours, view } = await menuFor(call)
    const filters = conditionsOf(query, 'name').map(toFilter)
    const { from_section: from } = query
    const { ids, sections } = hours.sortProducts(
      await menu.itemIds(scope, 'product', filters),
      from !== undefined || hours.movesProducts ? await sectionsOf(scope, filters) : [],
    )
    const start = from === LATER_COMBOS ? ids.length : sections.find(({ id }) => id === from)?.offset
    const { data, meta } = pageOf(start ? ids.slice(start) : ids, query)
    const products = await stocked(loadProducts, scope.outletId, data)
    return { data: products.map((product) => toWireProduct(product, view)), meta }
  })

  kept(listSections, async (call) => {
    const { query } = call
    const { scope, hours } = await menuFor(call)
    const filters = conditionsOf(query, 'name').map(toFilter)
    const ids = hours.movesProducts ? await menu.itemIds(scope, 'product', filters) : []
    const { data, meta } = pageOf(hours.sortProducts(ids, await sectionsOf(scope, filters)).sections, query)
    const groups = await menu.groups(scope)
    const names = sectionNames(groups)
    const narrowed = groups.find(({ id }) =>
      filters.some((filter) => 'groupId' in filter && filter.groupId === id),
    )
    return {
      data: data.map((section) => ({ ...section, name: names.get(section.id) ?? '' })),
      meta,
      group_name: narrowed?.name ?? null,
    }
  })

  kept(getProduct, async (call) => {
    const { store, params } = call
    const { outlet, view } = await menuFor(call)
    const product = found(await stocked(loadProducts, outlet.id, [params.id]))
    return {
      data: toWireProduct(product, view),
      goes_by_parcel: toFlag(await goesByParcel(services, store, outlet, product)),
    }
  })

  kept(lookUpProducts, async (call) => ({
    data: await lookUp(db, call.store.id, call.query, async (urlId, ids, alsoAt) => {
      const { outlet, view } = await menuFor({ ...call, query: { url_id: urlId } }, alsoAt)
      return { products: await stocked(loadProducts, outlet.id, ids), view }
    }),
  }))

  kept(listRelatedProducts, async (call) => {
    const { params } = call
    const { scope, hours, view } = await menuFor(call)
    const { id, groupId } = found(await loadProducts(db, scope.outletId, [params.id]))
    const lists = [
      await goesWith(db, scope.outletId, [id], RELATED_COUNT),
      groupId === null ? [] : await menu.itemIds(scope, 'product', [{ groupId }]),
      await menu.itemIds(scope, 'product', []),
    ]
    const ids = new Set(lists.flatMap((list) => hours.sortIds('product', list).slice(0, RELATED_COUNT + 1)))
    ids.delete(id)
    const products = await stocked(
      loadProducts,
      scope.outletId,
      hours.sortIds('product', [...ids]).slice(0, RELATED_COUNT),
    )
    return { data: products.map((product) => toWireProduct(product, view)) }
  })

  kept(suggestProducts, async (call) => {
    const { scope, hours, view } = await menuFor(call)
    const { outletId } = scope
    const inCart = call.query.product_ids
      .split(',')
      .map(Number)
      .filter((id) => id <= MAX_ID)
    const ids = await goesWith(db, outletId, inCart, SUGGESTION_CANDIDATES)
    const products = (await stocked(loadProducts, outletId, ids)).filter(
      (product) => canBeBought(product) && !hours.isOut(product),
    )
    return { data: products.slice(0, SUGGESTED_COUNT).map((product) => toWireProduct(product, view)) }
  })

  kept(listCombos, async (call) => {
    const { query } = call
    const { scope, hours, view } = await menuFor(call)
    const ids = await menu.itemIds(scope, 'combo', conditionsOf(query, 'name').map(toFilter))
    const { data, meta } = pageOf(hours.sortIds('combo', ids), query)
    const combos = await stocked(loadCombos, scope.outletId, data)
    return { data: combos.map((combo) => toWireCombo(combo, view)), meta }
  })

  kept(getCombo, async (call) => {
    const { store, params } = call
    const { outlet, view } = await menuFor(call)
    const combo = found(await stocked(loadCombos, outlet.id, [params.id]))
    return {
      data: toWireCombo(combo, view),
      goes_by_parcel: toFlag(await goesByParcel(services, store, outlet, combo)),
    }
  })

  kept(listGroups, async (call) => {
    const { data, meta } = pageOf(await menu.groups((await menuFor(call)).scope), call.query)
    return { data: data.map(({ id, parentId, name }) => ({ id, parent_id: parentId, name })), meta }
  })

  kept(searchItems, async (call) => {
    const { query } = call
    const { scope, hours, view } = await menuFor(call)
    const best = await menu.suggestions(scope, conditionsOf(query, 'name').map(toFilter))
    const { data, meta } = pageOf(hours.sortItems(best), query)
    const items = await stocked(loadItems, scope.outletId, data)
    return { data: items.flatMap((item) => (item ? toWireSuggestion(item, view) : [])), meta }
  })

  api.console(browseMenu, async ({ staff, query, locale }) => {
    const { search: name, product_id: productId, combo_id: comboId } = query
    const { store } = staff
    const outlet = await requireTheirOutlet(db, staff, query.url_id)
    const { scope, hours, view } = await menuAt(
      store,
      outlet,
      createView(locale, store.currency, config.publicUrl, clock()),
    )
    const id = productId ?? comboId
    const refs: ItemRef[] = id
      ? [{ kind: productId ? 'product' : 'combo', id }]
      : await menu.suggestions(scope, name ? [{ name, exact: false }] : [])
    const items = await stocked(loadItems, outlet.id, hours.sortItems(refs).slice(0, FOUND_FOR_STAFF))
    return {
      data: items
        .filter((item) => item !== undefined)
        .map((item) =>
          item.kind === 'product'
            ? { product: toWireProduct(item, view) }
            : { combo: toWireCombo(item, view) },
        ),
    }
  })
}

function canBeBought(product: Product): boolean {
  return product.variants.some((variant) => unitsLeft(variant) >= minQuantity(product))
}

function found<Found>([item]: Found[]): Found {
  if (!item) throw new ApiError('PRODUCT_NOT_FOUND')
  return item
}
