import type { Page } from '@playwright/test'
import { lines } from './support/carts.ts'
import type { DemoServer } from './support/demo-server.ts'
import { expect, test } from './support/fixtures.ts'
import { recordRefusals, strictPolicy } from './support/policy.ts'
import { button, cartBar, heading, holdBack, KEMANG, link, ready, RUNTIME, tile } from './support/steps.ts'

const COFFEE = 'Kopi Susu Gula Aren'

const storeScript = ({ shop }: DemoServer, more = '') =>
  `<script src="${shop}/s/demo/etalase.js?outlet=kemang" ${more} async></script>`

function dataRequestsOf(page: Page) {
  const paths: string[] = []
  page.on(
    'request',
    (request) => request.url().includes('/api/') && paths.push(new URL(request.url()).pathname),
  )
  return paths
}

test('from one reply, under a strict policy, the cart works before React, which then takes it over unseen', async ({
  page,
  host,
  demo,
  events,
}) => {
  const [requests, refusals] = [dataRequestsOf(page), recordRefusals(page)]
  const release = await holdBack(page, RUNTIME)
  await host(KEMANG, { script: storeScript(demo, 'data-analytics'), ...strictPolicy(demo) })
  await expect.poll(() => events('store-ready')).toEqual([{ store: 'demo' }])
  await button(page, 'Add Es Kopi Kelapa').dblclick()
  await button(page, 'Add Kopi Susu Pandan').click()
  await expect(cartBar(page)).toHaveText(/^My cart 3 items Rp.76\.000$/)
  await button(page, 'One less Kopi Susu Pandan').click()
  await expect(link(page, 'Kopi Susu Pandan')).toBeFocused()
  await button(page, 'One less Es Kopi Kelapa').click()
  await expect(button(page, 'Add Es Kopi Kelapa, 1 in your cart')).toBeVisible()
  const catalog = page.locator('store-catalog')
  expect(await catalog.evaluate((element) => Reflect.get(element, 'cart'))).toMatchObject({
    subtotal: 27_000,
  })
  expect(requests).toEqual([])

  const shown = [tile(page, 'Es Kopi Kelapa').locator('[part~=tile-stepper]'), cartBar(page)]
  const markup = () =>
    Promise.all(shown.map((each) => each.evaluate((element) => element.outerHTML.replaceAll('<!-- -->', ''))))
  const early = await markup()
  await catalog.evaluate(({ shadowRoot }) =>
    new MutationObserver(() => {
      if (!shadowRoot!.querySelector('[part~=cart-bar]')) document.title = 'Blinked'
    }).observe(shadowRoot!, { childList: true, subtree: true }),
  )
  release()
  await ready(page)
  expect(await markup()).toEqual(early)
  await expect(page).toHaveTitle('Host')
  await expect(button(page, 'One less Es Kopi Kelapa')).toBeFocused()
  expect(await events('store-ready')).toHaveLength(1)
  expect(await events('store-cart-change')).toMatchObject([1, 2, 3, 2, 1].map((count) => ({ count })))
  await expect
    .poll(() =>
      page.evaluate(() =>
        Reflect.get(window, 'dataLayer')?.flatMap((entry: { event?: string }) => entry.event ?? []),
      ),
    )
    .toEqual(['view_item_list', ...Array(3).fill('add_to_cart'), ...Array(2).fill('remove_from_cart')])
  expect(refusals).toEqual([])
})

test('a script that brought its screen paints before it asks for the runtime, but a tab that never paints still gets it', async ({
  page,
  host,
  demo,
}) => {
  await page.clock.install({ time: 0 })
  await page.clock.pauseAt(1000)
  await page.addInitScript(() => (window.requestAnimationFrame = () => 0))
  const chunks: string[] = []
  page.on('request', (request) => request.url().includes('/assets/') && chunks.push(request.url()))
  await host(KEMANG, { script: storeScript(demo) })
  await button(page, 'Add Es Kopi Kelapa').dispatchEvent('click')
  await expect(cartBar(page)).toHaveText(/^My cart 1 item/)
  expect(chunks).toEqual([])

  await page.clock.resume()
  await cartBar(page).dispatchEvent('click')
  await expect(page.locator('[part~=cart-line]')).toHaveText([/Es Kopi Kelapa/])
})

test('a section, a product and Back work before React, which carries on from the product', async ({
  page,
  host,
  demo,
  events,
}) => {
  const release = await holdBack(page, RUNTIME)
  const origin = await host(KEMANG, { script: storeScript(demo) })
  const stops = page.locator('[part~=category-rail] a')
  for (const stop of [stops.nth(2), stops.last()]) {
    await stop.click()
    await expect(stop).toHaveAttribute('aria-current')
    await expect(heading(page, await stop.innerText())).toBeFocused()
    await expect(heading(page, await stop.innerText())).toBeInViewport()
  }
  // The last section was not among the first rows, so it came as a screen of its own.
  await expect(page).toHaveURL(/#\/\?from=\d+$/)
  await page.goBack()

  await link(page, COFFEE).click()
  await expect(heading(page, COFFEE)).toBeFocused()
  await button(page, 'Back').click()
  await expect(link(page, COFFEE)).toBeFocused()
  await expect(page).toHaveURL(`${origin}/`)
  await link(page, COFFEE).click()
  await expect(page).toHaveURL(/#\/detail\/product\/\d+$/)
  await page.getByRole('radio', { name: /^Large/ }).check()
  await button(page, /^Add 1/).click()

  release()
  await expect(button(page, /^My cart, 1 item, Rp.30\.000/)).toBeVisible()
  await button(page, 'Back').click()
  await expect(link(page, COFFEE)).toBeFocused()
  await expect(page).toHaveURL(`${origin}/`)
  expect(await events('store-navigate')).toMatchObject(
    ['home', 'product_detail', 'home', 'product_detail', 'home'].map((name) => ({ name })),
  )
})

test('with storage blocked and no address, what was done before React is kept, and the host may refuse a move', async ({
  page,
  host,
  demo,
}) => {
  await page.addInitScript(() => {
    Object.defineProperty(window, 'localStorage', {
      get: () => {
        throw new DOMException('Denied', 'SecurityError')
      },
    })
    addEventListener('store-navigate', (event) => event.preventDefault(), { once: true })
  })
  const release = await holdBack(page, RUNTIME)
  const requests = dataRequestsOf(page)
  const origin = await host('<store-catalog outlet="kemang" routing="memory" theme="dark"></store-catalog>', {
    script: storeScript(demo),
  })
  await button(page, 'Add Es Kopi Kelapa').click()
  // The script's address did not say what the element does, so its screen was not the right one.
  expect(requests).toEqual(['/api/en/demo/first-screen'])
  await link(page, 'Kopi Susu Pandan').click()
  await expect(page.locator('[data-held]')).toHaveCount(0)
  await link(page, COFFEE).click()
  await expect(heading(page, COFFEE)).toBeVisible()
  release()
  await expect(button(page, /^My cart, 1 item/)).toBeVisible()
  await expect(heading(page, COFFEE)).toBeVisible()
  expect(page.url()).toBe(`${origin}/`)
})

test('the hosted page adds before React, but leaves it to ask about another outlet’s cart', async ({
  page,
  demo,
  events,
}) => {
  let release = await holdBack(page, RUNTIME)
  await page.goto(`${demo.shop}/s/demo/?outlet=kemang`)
  await button(page, 'Add Es Kopi Kelapa').click()
  await cartBar(page).click()
  release()
  await expect(lines(page)).toHaveText([/Es Kopi Kelapa/])

  await page.evaluate(() =>
    localStorage.removeItem(Object.keys(localStorage).find((key) => key.endsWith(':outlet'))!),
  )
  release = await holdBack(page, RUNTIME)
  await page.goto(`${demo.shop}/s/demo/?outlet=tebet`)
  await button(page, 'Add Es Kopi Kelapa').click()
  await expect(page.locator('[data-held]')).toHaveCount(1)
  await expect(cartBar(page)).toHaveCount(0)
  expect(await events('store-ready')).toEqual([])
  release()
  await expect(page.getByRole('dialog')).toBeVisible()
})

test('a copy of the store’s script on another site finds its server, and does not show its old prices', async ({
  page,
  host,
  demo,
}) => {
  const reply = await fetch(`${demo.shop}/s/demo/etalase.js?outlet=kemang`)
  const body = (await reply.text()).replaceAll('Es Kopi Kelapa', 'Menu kemarin')
  expect(body).toContain('Menu kemarin')
  await page.route('**/cache/min.js', (route) => route.fulfill({ body, contentType: 'text/javascript' }))
  await host(KEMANG, { script: '<script src="/cache/min.js" async></script>' })
  await expect(link(page, 'Es Kopi Kelapa')).toBeVisible()
})
