import type { BrowserContext, Page } from '@playwright/test'
import { expect, test } from './support/fixtures.ts'
import { payBy, payOnTheirPage, recordPurchases } from './support/paying.ts'
import {
  button,
  cartBar,
  choosePickUpAndCash,
  giveContact,
  KEMANG,
  link,
  orderNumber,
  reachPayment,
  ready,
} from './support/steps.ts'

/** Stands in for Tag Manager, over every tab and page load. */
async function recordDataLayer(context: BrowserContext) {
  const pushed = []
  await context.exposeFunction('recordPush', (entry) => entry.event && pushed.push(entry))
  await context.addInitScript(() =>
    Reflect.set(window, 'dataLayer', { push: (entry: object) => Reflect.get(window, 'recordPush')(entry) }),
  )
  return pushed
}

/** Whatever a page had to report comes before an event that it is made to send now. */
async function drain(page: Page, productId: number, pushed: { event: string }[]) {
  const views = () => pushed.filter(({ event }) => event === 'view_item').length
  const before = views()
  await page
    .locator('store-catalog')
    .evaluate(
      (catalog, path) => Reflect.get(catalog, 'navigate').call(catalog, path),
      `/detail/product/${productId}`,
    )
  await expect.poll(views).toBeGreaterThan(before)
}

test('a purchase by wallet sends each GA4 event, nothing personal, and the purchase once', async ({
  page,
  context,
  host,
  demo,
}) => {
  const { id } = await demo.product('Es Kopi Kelapa')
  const pushed = await recordDataLayer(context)
  const script = `<script src="${demo.shop}/etalase.js" data-store="demo" data-analytics async></script>`
  await host(`<store-cart display="button"></store-cart>${KEMANG}`, { script })
  await ready(page, 2)
  await link(page, 'Es Kopi Kelapa').click()
  await page.getByRole('textbox', { name: /^Note/ }).fill('Untuk Sari')
  await button(page, /^Add 1/).click()
  await page.locator('[part~=cart-button]').click()
  await button(page.getByRole('dialog'), 'One more Es Kopi Kelapa').click()
  await button(page.getByRole('dialog'), 'One less Es Kopi Kelapa').click()
  await giveContact(page)
  await choosePickUpAndCash(page)
  await payBy(page, 'DANA')
  await payOnTheirPage(page)
  const orderNo = await orderNumber(page)

  await expect.poll(() => pushed.map(({ event }) => event)).toContain('purchase')
  const secondTab = await context.newPage()
  await Promise.all([secondTab.goto(page.url()), page.reload()])
  for (const tab of [secondTab, page]) {
    expect(await orderNumber(tab)).toBe(orderNo)
    await drain(tab, id, pushed)
  }

  const names = pushed.map(({ event }) => event).filter((name) => name !== 'view_item_list')
  expect(names.slice(0, -2)).toEqual([
    'select_item',
    'view_item',
    'add_to_cart',
    'view_cart',
    'add_to_cart',
    'remove_from_cart',
    'begin_checkout',
    'add_shipping_info',
    'add_payment_info',
    'purchase',
  ])
  const sent = (name: string) => pushed.find(({ event }) => event === name).ecommerce
  const drink = {
    item_id: `product-${id}`,
    item_name: 'Es Kopi Kelapa',
    affiliation: 'demo',
    price: 27_000,
    quantity: 1,
  }
  const goods = { currency: 'IDR', value: 27_000, items: [drink] }
  expect(sent('view_item_list').items).toContainEqual(sent('select_item').items[0])
  expect(sent('select_item')).toMatchObject({ item_list_id: 'menu', items: [drink] })
  expect(sent('add_to_cart')).toEqual(goods)
  expect(sent('add_shipping_info')).toEqual({ ...goods, shipping_tier: 'pick_up' })
  expect(sent('add_payment_info')).toEqual({ ...goods, payment_type: 'DANA' })
  // The outlet's prices include 10% tax.
  expect(sent('purchase')).toEqual({
    transaction_id: orderNo,
    currency: 'IDR',
    value: 24_545,
    tax: 2455,
    shipping: 0,
    items: [{ ...drink, price: 24_545 }],
  })
  expect(JSON.stringify(pushed)).not.toMatch(/Sari|81200000099|token/i)
})

test('nothing is loaded or sent until an element asks, nor after it stops asking', async ({ page, host }) => {
  const requests: string[] = []
  page.on('request', (request) => request.url().includes('ecommerce') && requests.push(request.url()))
  const additions = () =>
    page.evaluate(
      () => Reflect.get(window, 'dataLayer')?.filter(({ event }) => event === 'add_to_cart').length,
    )
  const allow = (analytics: boolean) =>
    page
      .locator('store-catalog')
      .evaluate((catalog, value) => void Object.assign(catalog, value), { analytics })
  const add = () => button(page, /^Add .*Es Kopi Kelapa/).click()

  await host(KEMANG)
  await add()
  await expect(cartBar(page)).toContainText('27.000')
  expect([await additions(), requests]).toEqual([undefined, []])
  await allow(true)
  await add()
  await expect.poll(additions).toBe(1)
  await allow(false)
  await add()
  await expect(cartBar(page)).toContainText('81.000')
  expect([await additions(), requests.length]).toEqual([1, 1])
})

test('an order paid with no page open is a purchase when the list next shows it', async ({
  page,
  context,
  host,
}) => {
  const purchases = await recordPurchases(context)
  const origin = await host(KEMANG)
  await reachPayment(page)
  await payBy(page, 'QRIS')
  await page.goto((await link(page, 'Simulate payment').getAttribute('href'))!)
  await button(page, 'Pay').click()
  await expect(button(page, 'Pay')).toBeHidden()
  expect(purchases).toEqual([])
  await page.goto(`${origin}/#/account/order`)
  await expect.poll(() => purchases).toMatchObject([{ total: 27_000 }])
})
