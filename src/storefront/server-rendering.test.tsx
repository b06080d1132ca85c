import { basename } from 'node:path'
import { atom } from 'nanostores'
import { renderToString } from 'react-dom/server'
import { expect, test } from 'vitest'
import type { Tag } from './element/contract.ts'
import { ElementRoot } from './element/element-root.tsx'
import type { Scene } from './element/scene.ts'
import { readSettings } from './element/settings.ts'
import { BUNDLE_OF_ROUTE, TRACKING } from './screens/bundles.ts'
import { AT_REST } from './runtime/routing/router.ts'
import { isRouteName, type Route, ROUTES } from './runtime/routing/routes.ts'
import { testShop } from './shop.fixtures.ts'

const nothing = () => {}

async function render(tag: Tag, attributes: Record<string, string>, inline: Route | null) {
  const shop = testShop()
  await shop.language.show('en')
  await (inline ? BUNDLE_OF_ROUTE[inline.name] : TRACKING).load(shop.language, 'en')
  const store = {
    name: 'Toko',
    logo: null,
    currency: 'IDR',
    outletCount: 2,
    description: '',
    phone: '',
    email: '',
  }
  const settings = readSettings(tag, attributes, nothing)
  const scene: Scene = {
    ...AT_REST,
    inline,
    settings,
    locale: 'en',
    outlet: 'kemang',
    linkBase: '#',
    inUse: true,
  }
  const first = { scene, data: { store: { data: store, loading: false } } }
  const actions = { adoptStyles: nothing, switchOutlet: nothing, dropOutlet: nothing, onReady: nothing }
  return renderToString(
    <ElementRoot drawing={{ shop, $scene: atom(scene), first, fullPage: true, ...actions }} />,
  )
}

// `account` only redirects.
test.each(
  Object.keys(ROUTES)
    .filter(isRouteName)
    .filter((name) => name !== 'account'),
)('%s renders with no browser, and with no inline style', async (name) => {
  const html = await render('store-app', {}, { name, id: 1 })
  expect(html).toContain('part="header"')
  expect(html).not.toContain(' style=')
})

test('the cart button and the lookup form render with no browser', async () => {
  expect(await render('store-cart', { display: 'button' }, null)).toContain('part="cart-button"')
  expect(await render('store-order', { lookup: '' }, null)).toContain('Order number')
})

test('no two style files share a name, since class names are made from it', () => {
  const names = Object.keys(import.meta.glob(['./**/*.module.css', '../ui/**/*.module.css'])).map((path) =>
    basename(path),
  )
  expect(names).toEqual([...new Set(names)])
})
