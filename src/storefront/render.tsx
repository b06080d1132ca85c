import { atom } from 'nanostores'
import { renderToString } from 'react-dom/server'
import type { Fetch } from '../contract/client.ts'
import type { FirstScreen, FirstScreenQuery } from '../contract/first-screen.ts'
import type { Locale } from '../domain/locale.ts'

import type { Drawing } from './element/controller.ts'
import { ElementRoot } from './element/element-root.tsx'
import { type FirstState, inlineRoute, type Scene } from './element/scene.ts'
import { readSettings } from './element/settings.ts'
import { baseCss } from './screens/base-css.ts'
import { bundleFor, loadBundle } from './screens/bundles.ts'
import { firstQueries } from './screens/first-queries.ts'
import { detachedPlatform } from './shop/platform.ts'
import { memoryAddress } from './shop/routing/address-bar.ts'
import { AT_REST } from './shop/routing/router.ts'
import { parseRoute } from './shop/routing/routes.ts'
import { createShop } from './shop/shop.ts'
import { brandCss } from './ui/theme.tsx'

export interface FirstScreenRequest extends FirstScreenQuery {
  store: string
  locale: Locale
  /** Answers the storefront's own API calls, whose addresses start with `api`. */
  fetch: Fetch
}

const nothing = (): void => undefined

/** The server's one way into the storefront. Null when the route has no first screen or its data is missing. */
export async function renderFirstScreen(request: FirstScreenRequest): Promise<FirstScreen | null> {
  const { api: server, store: storeId, locale, tag, layout, theme, routing = 'hash' } = request
  const address = memoryAddress(`${server}/s/${storeId}`)
  const shop = createShop({
    server,
    storeId,
    platform: detachedPlatform(request.fetch),
    address,
    emit: () => true,
  })
  await shop.language.show(locale)
  const { data: store } = await shop.queries.ensure(shop.store)
  if (!store) return null

  const scene: Scene = {
    ...AT_REST,
    inline: parseRoute(request.route ?? '/'),
    settings: readSettings(tag, { layout, theme }, nothing),
    locale,
    outlet: store.soleOutlet ?? request.outlet ?? null,
    // A right guess spares every link a second render.
    linkBase: routing === 'hash' ? '#' : address.linkBase,
    inUse: false,
  }
  const route = inlineRoute(scene)
  const queries = route && firstQueries(route, { ...shop.api, currency: store.currency }, scene.outlet)
  const bundleName = route && bundleFor(route.name)
  if (!queries || !bundleName) return null
  const results = await Promise.all(queries.map((query) => shop.queries.ensure(query)))
  if (results.some(({ error }) => error)) return null

  const bundle = await loadBundle(bundleName, shop.language, locale)
  const first: FirstState = { scene, data: shop.queries.snapshot() }
  const drawing: Drawing = {
    shop,
    $scene: atom(scene),
    first,
    fullPage: tag === 'store-app',
    adoptStyles: nothing,
    switchOutlet: nothing,
    dropOutlet: nothing,
    onReady: nothing,
  }
  const html = renderToString(<ElementRoot drawing={drawing} />)
  return { html, css: baseCss + bundle.css + brandCss(':host', store), state: first }
}
