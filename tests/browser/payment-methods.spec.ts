import { getPaymentSwitches } from '../../src/contract/console/payment-methods.ts'
import { STICKER } from '../../src/domain/payments/own-qris.fixtures.ts'
import { expect, test } from './support/own-store.ts'
import { payBy } from './support/paying.ts'
import {
  boardCard,
  button,
  cartBar,
  KEMANG,
  link,
  placeOrder,
  reachPayment,
  topSheet,
  way,
} from './support/steps.ts'
import { violationsOn } from './support/violations.ts'

test('an owner reads a refusal and switches every method off', async ({ cafe, page }) => {
  const { data } = await cafe.call(getPaymentSwitches, {})
  const refusal = {
    reason: 'not_activated',
    code: 'INVALID_MERCHANT_SETTINGS',
    at: '2025-01-10T10:00:00Z',
    accepted_since: false,
  }
  const methods = data.methods.map((each) =>
    each.code === 'OVO'
      ? { ...each, refusal }
      : each.code === 'DANA'
        ? { ...each, refusal: { ...refusal, accepted_since: true } }
        : each,
  )
  await page.route(
    '**/payment-methods',
    (route) => route.fulfill({ json: { data: { ...data, gateway: 'xendit', methods } } }),
    {
      times: 1,
    },
  )
  await cafe.open('/settings/payments')
  await expect(
    page.getByText(/^Xendit last refused OVO on 10 Jan 2025.*not active for your account/),
  ).toBeVisible()
  await expect(page.getByRole('checkbox', { name: /^BCA/ })).not.toBeChecked()
  // So that no switch happens to be scrolled under the bar of sections.
  await page.setViewportSize({ width: 390, height: 3600 })
  expect(await violationsOn(page)).toEqual([])

  for (const { name } of data.methods) await page.getByRole('checkbox', { name, exact: true }).uncheck()
  const warning = page.getByText(/^Guests have no way to pay for pick-up at Kemang, Dago\./)
  await page.getByRole('combobox', { name: 'At pick-up' }).selectOption('Members only')
  await expect(warning).toBeVisible()
  await cafe.open('/settings/payments')
  await expect(warning).toBeVisible()
  await expect(page.getByRole('checkbox')).toHaveCount(data.methods.length + 1)
  await expect(page.getByRole('checkbox', { checked: true })).toHaveAccessibleName(/^Simulated gateway/)
})

test("an owner pastes one outlet's QRIS and adds a bank account, each with their password", async ({
  cafe,
  page,
}) => {
  async function givePassword(password: string, action: string) {
    await page.getByLabel('Your password').fill(password)
    await button(page, action).click()
  }
  async function paste(text: string) {
    await page.getByRole('textbox', { name: 'Text of the QRIS' }).fill(text)
    await button(page, 'Check the text').click()
  }
  await cafe.open('/settings/payments')
  await page.getByRole('combobox', { name: 'Add a code for' }).selectOption('Dago')
  await button(page, 'Paste its text').click()
  await paste('https://toko.example/qris')
  await expect(page.getByText(/^This is a link, not a QRIS/)).toBeVisible()
  await paste(`"${STICKER}"\n`)
  await expect(topSheet(page)).toContainText(/TOKO CONTOH JAKARTA · NMID ID0000000000000.*For: Dago/)
  await givePassword('not my password', 'Yes, save it')
  await expect(page.getByLabel('Your password')).toHaveAccessibleDescription('The password is wrong.')
  expect(await violationsOn(page)).toEqual([])
  await givePassword(cafe.owner.password, 'Yes, save it')
  await expect(page.getByRole('img', { name: /^QRIS for Rp.1\.000 to TOKO CONTOH/ })).toBeVisible()
  await button(page, 'Done').click()

  await button(page, 'Add an account').click()
  await page.getByRole('combobox', { name: 'Bank or wallet' }).fill('Bank Jateng')
  await page.getByLabel('Account number').fill('0-123 456.789')
  await page.getByLabel('Account holder').fill('Ratna Uji')
  await button(page, 'Continue').click()
  await givePassword(cafe.owner.password, 'Save account')
  await expect(page.getByRole('dialog')).toHaveCount(0)
  await expect(page.getByRole('checkbox', { name: /^Take transfers/ })).toBeChecked()
  expect(await violationsOn(page)).toEqual([])
  await button(page, 'Remove Bank Jateng 0123456789').click()
  await givePassword(cafe.owner.password, 'Remove')
  await expect(page.getByRole('checkbox', { name: /^Take transfers/ })).toBeHidden()
})

test('a shopper names their note, and the board shows the change', async ({ cafe, page }) => {
  await page.goto(`${cafe.server}/s/${cafe.id}/?outlet=kemang`)
  await reachPayment(page, 'Americano')
  await button(page, 'Other').click()
  await page.getByLabel('Cash you will hand over').fill('10000')
  await expect(page.getByText(/^It must be at least Rp.15\.000/)).toBeVisible()
  await button(page, /^Place order · /).click()
  await expect(page.getByLabel('Cash you will hand over')).toBeFocused()
  expect(await violationsOn(page)).toEqual([])
  await button(page, /^Rp.50\.000$/).click()
  const orderNo = await placeOrder(page)
  await expect(page.getByText(/Your change from Rp.50\.000 will be Rp.35\.000/)).toBeVisible()

  await cafe.open('/orders')
  await expect(boardCard(page, orderNo)).toContainText('Change for Rp 50.000 Rp 35.000')
})

test('with no way to pay for delivery, the cart says so before it asks for an address', async ({
  page,
  host,
}) => {
  await page.route(/\/paymentchanel/, async (route) => {
    const response = await route.fetch()
    await route.fulfill({ response, json: { data: (await response.json()).data.slice(-1) } })
  })
  await host(KEMANG)
  await button(page, 'Add Es Kopi Kelapa').click()
  await cartBar(page).click()
  await expect(page.getByText(/^Outlet delivery is paid in cash here, and is for members/)).toBeVisible()
  await expect(way(page, 'Delivery')).toBeDisabled()
})

test("a phone opens the wallet's app, and a larger screen its site", async ({ page, host }) => {
  const origin = await host(KEMANG)
  const appLink = `${origin}/wallet-app`
  await page.route(appLink, (route) => route.fulfill({ contentType: 'text/html', body: 'The app' }))
  await page.route(/\/(openorder|selfsalesorder\/\d+)(\?|$)/, async (route) => {
    const response = await route.fetch()
    const body = (await response.text()).replace('"deeplink_url":null', `"deeplink_url":"${appLink}"`)
    await route.fulfill({ response, body })
  })
  await reachPayment(page)
  await payBy(page, 'DANA')
  await page.waitForURL(appLink)

  await page.setViewportSize({ width: 1280, height: 800 })
  await page.goBack()
  await expect(link(page, 'Pay now')).toHaveAttribute('href', /\/sandbox\/pay\//)
})
