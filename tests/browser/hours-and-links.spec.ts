import { createPromotion, NEW_PROMOTION } from '../../src/contract/console/automatic-promotions.ts'
import { createVoucher, NEW_VOUCHER } from '../../src/contract/console/promotions.ts'
import { figure, line, placeButton } from './support/carts.ts'
import { expect, test } from './support/own-store.ts'
import {
  button,
  cartBar,
  choosePickUpAndCash,
  giveContact,
  heading,
  link,
  placeOrder,
  ready,
  tile,
} from './support/steps.ts'
import { violationsOn } from './support/violations.ts'

/** A whole hour on the café's clock, some hours from now. */
const inHours = (hours) => `${String((new Date().getUTCHours() + 7 + hours) % 24).padStart(2, '0')}:00`

test('a group that is sold later goes last on the menu, and the cart offers its time', async ({
  page,
  cafe,
}) => {
  const [from, until] = [inHours(4), inHours(6)]
  await cafe.open('/products/groups')
  await button(page, /^Drinks/).click()
  await button(page, 'Set days and hours').click()
  await page.getByLabel('From', { exact: true }).fill('')
  await button(page, 'Save').click()
  await expect(page.getByLabel('From', { exact: true })).toBeFocused()
  await page.getByLabel('From', { exact: true }).fill(from)
  await page.getByLabel('Until', { exact: true }).fill(until)
  expect(await violationsOn(page)).toEqual([])
  await button(page, 'Save').click()
  await expect(button(page, /^Drinks/)).toContainText(`${from}–`)

  await page.goto(`${cafe.server}/s/${cafe.id}/?outlet=kemang`)
  await ready(page)
  const order = ['Bakery', 'Coffee', 'Tea', 'Combos for later']
  await expect(page.getByRole('navigation').getByRole('link')).toHaveText(order)
  await expect(page.locator('[data-section]')).toHaveText(order)
  await expect(tile(page, 'Americano')).toContainText(new RegExp(`rom (${from}|tomorrow)`))
  await button(page, 'Add Croissant').click()
  await cartBar(page).click()
  await giveContact(page)
  await choosePickUpAndCash(page)
  await page.getByRole('group', { name: 'Time' }).getByRole('button', { name: /:/ }).last().click()

  await button(page, 'Back').click()
  await button(page, 'Add Americano').click()
  await cartBar(page).click()
  await expect(line(page, 'Americano')).toContainText('Not sold at the time that you chose.')
  await expect(line(page, 'Croissant')).not.toContainText('Not sold')
  expect(await violationsOn(page)).toEqual([])
  await button(line(page, 'Americano'), new RegExp(`^Order for .*${from}$`)).click()
  await expect(line(page, 'Americano')).not.toContainText('Not sold')
  await expect(placeButton(page)).toBeEnabled()
  await placeOrder(page)
})

test("a guest's voucher comes by a link, waits for its minimum and its turn, and is used once", async ({
  page,
  cafe,
}) => {
  const terms = { ...NEW_VOUCHER, title: 'Hello', amount: 5000, min_order: 30_000, is_public: false }
  await cafe.call(createVoucher, { body: { ...terms, title: 'Old', code: 'OLD', expiry_date: '2020-01-31' } })
  await cafe.call(createVoucher, { body: { ...terms, code: 'HALO', per_customer_limit: 1 } })
  const better = { name: 'Half price', kind: 'order', rate: 50, min_order: 30_000, usage_limit: 1 } as const
  await cafe.call(createPromotion, { body: { ...NEW_PROMOTION, ...better } })
  await cafe.open('/promotions')
  await page.getByRole('link', { name: /Hello/ }).click()
  await page.getByRole('checkbox', { name: /^Guests can use it too/ }).check()
  const address = await page.getByLabel('Voucher link').inputValue()
  // The link that was shared goes on working.
  await page.getByLabel('Code', { exact: true }).fill('HAI')
  await button(page, 'Save').click()
  await expect(page.getByRole('link', { name: /Old/ })).toBeVisible()

  await page.goto(address.replace('HALO', 'old'))
  await expect(page.getByText('Voucher OLD ended on 31 Jan 2020.')).toBeVisible()
  await page.goto(address)
  await expect(page.getByText(/^Saved\. It comes off by itself/)).toBeVisible()
  await link(page, 'See the menu').click()
  await button(page, /^Kemang/).click()
  await button(page, 'Add Americano').click()
  await expect(link(page, /off · Add Rp.15\.000 more/)).toBeVisible()
  await cartBar(page).click()
  await expect(page.getByText(/^Voucher HAI is waiting/)).toBeVisible()
  await button(page, 'One more Americano').click()
  await expect(page.getByText(/^The better deal applies/)).toBeVisible()
  await giveContact(page)
  await choosePickUpAndCash(page)
  await placeOrder(page)

  await page.goto(`${cafe.server}/s/${cafe.id}/?outlet=kemang&lang=en`)
  await ready(page)
  await button(page, 'Add Americano').click()
  await cartBar(page).click()
  await button(page, 'One more Americano').click()
  await expect(figure(page, 'Total payment')).toHaveText(/25\.000/)
  await choosePickUpAndCash(page)
  await placeOrder(page)

  await page.goto(address)
  await expect(page.getByText('Voucher HAI has been used as often as you may.')).toBeVisible()
})

test("a voucher's link opens over an embedded menu, and leaves the host's address as it was", async ({
  page,
  host,
}) => {
  const origin = await host('<store-catalog outlet="kemang"></store-catalog>', {
    at: '/menu?utm_source=wa#/voucher?code=rahasia',
  })
  await expect(page.getByRole('dialog')).toContainText('Voucher RAHASIA is for members.')
  await expect(link(page, 'Log in or register')).toBeVisible()
  await button(page.getByRole('dialog'), 'Close').click()
  await expect(heading(page, 'Your voucher')).toBeHidden()
  await expect(page).toHaveURL(`${origin}/menu?utm_source=wa`)
  await expect(link(page, /^Voucher RAHASIA is for members/)).toBeVisible()
})
