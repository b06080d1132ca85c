import { readdirSync, readFileSync } from 'node:fs'
import { expect, test } from './support/fixtures.ts'
import { status } from './support/order-detail.ts'
import { HOME, newShopper, PAY_BY } from './support/shoppers.ts'
import { button, heading } from './support/steps.ts'
import { violationsOn } from './support/violations.ts'

/** Class names and paths outlast minifying, and each of these is in one part of the shop only. */
const SHOPPING_CODE = [
  'product-card',
  'cart-line',
  '/openorder/calculation',
  '/paymentmodes/',
  'payment-details_',
  '/refunds/',
]

const wholeBuild = () =>
  readdirSync('dist/public/assets')
    .filter((name) => name.endsWith('.js'))
    .map((name) => readFileSync(`dist/public/assets/${name}`, 'utf8'))
    .join('')

const marksIn = (code: string) => SHOPPING_CODE.filter((mark) => code.includes(mark))

test('a partner follows orders live, masked and read-only, with nothing of the shop', async ({
  page,
  request,
  demo,
}) => {
  const shopper = await newShopper(request, demo)
  const order = await shopper.order({ by: 'store', payment: PAY_BY.transfer })
  const scripts: Promise<string>[] = []
  const calls: string[] = []
  page.on('response', (response) => {
    const { pathname } = new URL(response.url())
    if (pathname.endsWith('.js')) scripts.push(response.text())
    if (pathname.startsWith('/api/')) calls.push(pathname)
  })
  await page.addInitScript(() => {
    const refuse = () => reportError(new Error('A tracking page asked for the location, or wrote to storage'))
    navigator.geolocation.getCurrentPosition = Storage.prototype.setItem = refuse
  })

  await page.goto(`${demo.site}/partner/`)
  const byToken = page.locator('store-order[token]')
  await expect(status(byToken)).toHaveText('Ready to pick up')
  await expect(byToken).not.toContainText(/81200000001|Esnya dipisah/)
  await expect(byToken.getByRole('button')).toHaveText(['Status history', 'Copy', /^Opening hours/])

  const lookup = page.locator('store-order[lookup]')
  await button(lookup, 'Track order').click()
  await expect(lookup.getByRole('alert')).toHaveText(['Enter the order number.', 'Enter your phone number.'])
  await lookup.getByLabel('Order number').fill(order.order_no)
  await lookup.getByLabel('Phone number').fill('0812 0000 0002')
  await button(lookup, 'Track order').click()
  await expect(lookup.getByRole('alert')).toHaveCount(1)
  await lookup.getByLabel('Phone number').fill(shopper.person.typedPhone)
  await button(lookup, 'Track order').click()
  await expect(heading(lookup, `Order ${order.order_no}`)).toBeVisible()
  await expect(status(lookup)).toHaveText('Waiting for payment')
  const buttons = ['Find another', 'Status history', 'Copy', /^Opening hours/]
  await expect(lookup.getByRole('button')).toHaveText([...buttons, 'Reload'])
  await expect(lookup).toContainText('Jakarta Selatan')
  for (const secret of [HOME.name, HOME.address, HOME.note, shopper.person.phone.slice(3)])
    await expect(lookup).not.toContainText(secret)

  await shopper.pay(order)
  await shopper.move(order, 'accept', 'dispatch')
  await expect(status(lookup)).toHaveText('On the way')
  await shopper.move(order, 'cancel')
  await expect(heading(lookup, /^Refund of/)).toBeVisible()
  await expect(lookup.getByRole('button')).toHaveText(buttons)
  expect(await violationsOn(page)).toEqual([])

  const code = (await Promise.all(scripts)).join('')
  expect(code).toContain('order-status')
  expect(marksIn(code)).toEqual([])
  expect(marksIn(wholeBuild())).toEqual(SHOPPING_CODE)
  expect(calls.filter((path) => /login|customer|product|openorder|selfsalesorder/.test(path))).toEqual([])
})

test('a partner follows an order by token or by lookup, masked, and stores nothing', async ({
  page,
  demo,
}) => {
  await page.goto(`${demo.site}/partner/`)
  const byToken = page.locator('store-order[token]')
  await expect(heading(byToken, 'Ready to pick up')).toBeVisible()
  await expect(byToken).not.toContainText('81200000001')
  await expect(button(byToken, 'Cancel order')).toHaveCount(0)
  const orderNo = (await heading(byToken, /^Order /).innerText()).replace('Order ', '')

  const lookup = page.locator('store-order[lookup]')
  await lookup.getByLabel('Order number').fill(orderNo)
  await lookup.getByLabel('Phone number').fill('0812 0000 0002')
  await button(lookup, 'Track order').click()
  await expect(lookup.getByRole('alert')).toBeVisible()
  await lookup.getByLabel('Phone number').fill('0812 0000 0001')
  await button(lookup, 'Track order').click()
  await expect(heading(lookup, `Order ${orderNo}`)).toBeVisible()
  expect(await page.evaluate(() => localStorage.length + sessionStorage.length)).toBe(0)
})
