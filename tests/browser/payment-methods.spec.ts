import { getPaymentSwitches } from '../../src/contract/console/payment-methods.ts'
import { expect, test } from './support/own-store.ts'
import { payBy } from './support/paying.ts'
import { button, cartBar, continueAsGuest, KEMANG, link, reachPayment } from './support/steps.ts'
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
  await page.route('**/payment-methods', (route) => route.fulfill({ json: { data: { ...data, methods } } }), {
    times: 1,
  })
  await cafe.open('/settings/payments')
  await expect(
    page.getByText(/^Xendit last refused OVO on 10 Jan 2025.*not active for your account/),
  ).toBeVisible()
  await expect(page.getByRole('checkbox', { name: /^BCA/ })).not.toBeChecked()
  expect(await violationsOn(page)).toEqual([])

  for (const { name } of data.methods) await page.getByRole('checkbox', { name, exact: true }).uncheck()
  await expect(page.getByText('No online method is left.')).toBeVisible()
  await cafe.open('/settings/payments')
  await expect(page.getByRole('checkbox')).toHaveCount(data.methods.length)
  await expect(page.getByRole('checkbox', { checked: true })).toHaveCount(0)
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
  await continueAsGuest(page)
  await expect(page.getByText(/^Outlet delivery is paid in cash here, and is for members/)).toBeVisible()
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
