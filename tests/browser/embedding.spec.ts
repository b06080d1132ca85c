import type { Page } from '@playwright/test'
import { expect, test } from './support/fixtures.ts'
import {
  button,
  cartBar,
  continueAsGuest,
  heading,
  KEMANG,
  link,
  placeOrder,
  reachPayment,
  ready,
  tile,
  tiles,
  toast,
} from './support/steps.ts'

function warningsOf(page: Page) {
  const warnings: string[] = []
  page.on('console', (message) => message.type() === 'warning' && warnings.push(message.text()))
  return warnings
}

const hostState = (page: Page) =>
  page.evaluate(() => ({
    title: document.title,
    cookies: document.cookie,
    globals: Object.keys(window),
    head: document.head.innerHTML,
    sheets: document.styleSheets.length + document.adoptedStyleSheets.length,
    attributes: [document.documentElement, document.body].map((element) => element.getAttributeNames()),
    otherKeys: [localStorage, sessionStorage]
      .flatMap(Object.keys)
      .filter((key) => !key.startsWith('etalase:')),
  }))

test('a whole purchase leaves the host’s page as it was', async ({ page, host }) => {
  await host('', { script: '' })
  const before = await hostState(page)
  await host(KEMANG)
  await reachPayment(page)
  await placeOrder(page)
  expect(await hostState(page)).toEqual(before)
})

test('a wrong store is named, with a way to retry', async ({ page, host, events }) => {
  await host(
    '<store-catalog store="tidak-ada"></store-catalog><store-cart store="tidak-ada" display="button"></store-cart>',
  )
  await expect(page.getByRole('alert')).toContainText('tidak-ada')
  await button(page.locator('store-cart'), 'Retry').click()
  await expect(toast(page)).toContainText('tidak-ada')
  expect(await events('store-error')).toContainEqual({
    code: 'STORE_NOT_FOUND',
    message: expect.stringContaining('tidak-ada'),
  })
  await page.locator('store-catalog').evaluate((element) => element.setAttribute('store', 'demo'))
  await expect(heading(page, 'Choose an outlet')).toBeVisible()
})

test('a missing store is named', async ({ page, host, demo }) => {
  await host(KEMANG, { script: `<script src="${demo.shop}/etalase.js"></script>` })
  await expect(page.getByRole('alert')).toContainText('data-store')
})

for (const [what, blocked, message] of [
  ['its code', /\/(assets|api)\//, 'could not be loaded from http://localhost'],
  ['its data', /\/api\//, 'server cannot be reached'],
  ['the menu’s code', /\/assets\/.*menu-/, 'could not be loaded'],
] as const) {
  test(`a server that does not send ${what} gets a message, and Retry recovers`, async ({ page, host }) => {
    await page.route(blocked, (route) => route.abort())
    await host(KEMANG)
    await expect(page.getByRole('alert')).toContainText(message)
    await page.unrouteAll()
    await button(page, 'Retry').click()
    await button(page, 'Add Es Kopi Kelapa').click()
    await expect(cartBar(page)).toContainText('1 product')
  })
}

test('a screen whose code fails to arrive can be retried', async ({ page, host }) => {
  await page.route(/\/assets\/.*login-/, (route) => route.abort())
  await host(KEMANG)
  await cartBar(page).click()
  await expect(page.getByRole('alert')).toContainText('cannot be reached')
  await page.unrouteAll()
  await button(page, 'Retry').click()
  await expect(heading(page, 'Log in')).toBeVisible()
})

test('a bad attribute warns with the element, the value and the allowed ones', async ({ page, host }) => {
  const warnings = warningsOf(page)
  await host(
    '<store-catalog outlet="kemang" theme="pink"></store-catalog><store-account routing="path"></store-account>',
  )
  await ready(page, 2)
  await expect(tile(page, 'Kopi Susu Gula Aren')).toBeVisible()
  expect(warnings).toEqual([
    '<store-catalog>: theme="pink" is not valid. Allowed: light, dark, auto.',
    expect.stringContaining('<store-account>: routing="path" is ignored'),
  ])
})

test('an unknown outlet warns, and offers the real ones', async ({ page, host }) => {
  const warnings = warningsOf(page)
  await host('<store-catalog outlet="atlantis"></store-catalog>')
  await expect(heading(page, 'Choose an outlet')).toBeVisible()
  expect(warnings).toEqual([expect.stringContaining('outlet="atlantis"')])
})

test('attributes are live, and mirrored as properties', async ({ page, host, demo }) => {
  const { id, klasifikasi_id: group } = await demo.product('Nasi Goreng Kampung')
  await host(KEMANG)
  await ready(page)
  const catalog = page.locator('store-catalog')
  const set = (properties: object) =>
    catalog.evaluate((element, values) => void Object.assign(element, values), properties)

  await set({ group })
  await expect(catalog).toHaveAttribute('group', String(group))
  await expect(button(page, 'Clear filter: Makan Berat')).toBeVisible()
  await set({ group: null, special: 'sale', outlet: 'tebet', lang: 'id' })
  await expect(button(page, 'Hapus filter: Promo')).toBeVisible()
  await expect(heading(page, 'Tebet')).toBeVisible()
  await set({ product: id })
  await expect(heading(page, 'Nasi Goreng Kampung')).toBeVisible()
  await set({ product: null, special: null, lang: null, q: 'pandan' })
  await expect(button(page, 'Clear filter: “pandan”')).toBeVisible()
  expect(new URL(page.url()).hash).toBe('')
})

test('a property set before the script arrives is kept, and a second script is harmless', async ({
  page,
  host,
  demo,
  events,
}) => {
  const script = `<script src="${demo.shop}/etalase.js" data-store="demo"></script>`
  const early = `<store-catalog></store-catalog><script>document.querySelector('store-catalog').outlet = 'tebet'</script>`
  await host(early + script + script, { script: '' })
  await expect(heading(page, 'Tebet')).toBeVisible()
  await button(page, 'Add Es Kopi Kelapa').click()
  await expect(cartBar(page)).toContainText('Rp 25.000')
  expect(await events('store-cart-change')).toHaveLength(1)
})

test('a script re-hosted by an optimiser still talks to our server', async ({ page, host, demo }) => {
  const body = await (await fetch(`${demo.shop}/etalase.js`)).text()
  await page.route('**/wp-content/**', (route) => route.fulfill({ body, contentType: 'text/javascript' }))
  await host(KEMANG, {
    script: `<script src="/wp-content/cache/min/1/a.js" data-store="demo" data-api="${demo.shop}/"></script>`,
  })
  await button(page, 'Add Es Kopi Kelapa').click()
  await expect(cartBar(page)).toContainText('1 product')
})

test('the page’s scripts can add, navigate and read the cart', async ({ page, host, demo }) => {
  const { id, variants } = await demo.product('Kopi Susu Gula Aren')
  await host('<store-cart display="button" outlet="kemang"></store-cart>')
  const element = page.locator('store-cart')
  const call = (method: string, argument: unknown) =>
    element.evaluate((cart, [name, value]) => Reflect.get(cart, name).call(cart, value), [
      method,
      argument,
    ] as const)

  await expect(call('addToCart', { productId: id })).rejects.toThrow('Select a variant first')
  await expect(call('navigate', '/nowhere')).rejects.toThrow('is not a route')
  const snapshot = await call('addToCart', { productId: id, variantId: variants[1].id, quantity: 2 })
  expect(snapshot).toMatchObject({
    outlet: 'kemang',
    count: 2,
    subtotal: 60_000,
    lines: [{ variantName: 'Large' }],
  })
  expect(await element.evaluate((cart) => Reflect.get(cart, 'cart'))).toEqual(snapshot)
  await call('navigate', '/')
  await expect(page.getByRole('dialog').locator(tiles(page)).first()).toBeVisible()
})

test('with storage blocked, a purchase works from memory', async ({ page, host }) => {
  await page.addInitScript(() => {
    for (const name of ['localStorage', 'sessionStorage']) {
      Object.defineProperty(window, name, {
        get() {
          throw new DOMException('Denied', 'SecurityError')
        },
      })
    }
  })
  await host(KEMANG)
  await reachPayment(page)
  expect(await placeOrder(page)).toMatch(/\w/)
})

test('an element keeps its state when moved, and its cart when removed and put back', async ({
  page,
  host,
}) => {
  await host(`<div id="first">${KEMANG}</div><div id="second"></div>`)
  await button(page, 'Add Es Kopi Kelapa').click()
  await link(page, 'Kopi Susu Gula Aren').click()
  await page.getByRole('radio', { name: /^Large/ }).check()
  const element = await page.locator('store-catalog').elementHandle()

  await element!.evaluate((catalog) => document.getElementById('second')!.append(catalog))
  await expect(page.locator('#second').getByRole('radio', { name: /^Large/ })).toBeChecked()
  await element!.evaluate((catalog) => catalog.remove())
  await element!.evaluate((catalog) => document.getElementById('first')!.append(catalog))
  await ready(page, 2)
  await expect(button(page.locator('#first'), 'My cart, 1 product')).toBeVisible()
})

test('the host’s styles do not reach in, and its boxes do not clip a sheet', async ({ page, host }) => {
  const css =
    'html{font-size:62.5%}*{color:red;letter-spacing:4px;text-transform:uppercase}div{width:300px;transform:scale(1);overflow:hidden}'
  await host(`<style>${css}</style><div>${KEMANG}</div>`)
  const name = link(page, 'Kopi Susu Gula Aren')
  await expect(name).toHaveCSS('font-size', '15px')
  await expect(name).toHaveCSS('text-transform', 'none')
  await button(page, 'Add Es Kopi Kelapa').click()
  await cartBar(page).click()
  await continueAsGuest(page)
  await expect(button(page, /^Continue to payment/)).toBeInViewport({ ratio: 1 })
  expect(await page.getByRole('dialog').boundingBox()).toMatchObject({ x: 0, width: 390 })
})
