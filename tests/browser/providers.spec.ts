import { getGoods } from '../../src/contract/console/couriers.ts'
import { createOutlet } from '../../src/contract/console/outlets.ts'
import { formatPhone } from '../../src/domain/phone-format.ts'
import { field, fillRegistration, newPerson } from './support/members.ts'
import { expect, test } from './support/own-store.ts'
import { button, cartBar, choosePickUpAndCash, heading, placeOrder, reachPayment } from './support/steps.ts'
import { violationsOn } from './support/violations.ts'

test('a shopper in a test store is sent to its staff, who read the code in the console', async ({
  store,
  page,
  context,
}) => {
  await store.call(createOutlet, { body: { name: 'Pusat' } })
  await store.open('/codes')
  await expect(heading(page, 'No code is waiting')).toBeVisible()
  const [shop, rina] = [await context.newPage(), newPerson()]
  await shop.goto(`${store.server}/s/${store.id}/register`)
  await expect(shop.getByText('Test store: orders here are not real.')).toBeVisible()
  await fillRegistration(shop, rina)
  await button(shop, 'Send by WhatsApp').click()
  await expect(shop.getByText(/Its staff can read the 6-digit code in their console/)).toBeVisible()

  const code = await page
    .getByRole('listitem')
    .filter({ hasText: formatPhone(rina.phone) })
    .getByText(/^\d{6}$/)
    .innerText()
  expect(await violationsOn(page)).toEqual([])
  await field(shop, 'Code').fill(code)
  await button(shop, 'Verify').click()
  await expect(heading(shop, 'Number verified')).toBeVisible()
})

test('an owner sees what couriers still need, and says what they carry', async ({ cafe, page }) => {
  await cafe.open('/settings/services/biteship')
  await expect(
    page.getByRole('link', { name: /^Dago.*It needs an address and a phone number/ }),
  ).toBeVisible()
  await page.getByRole('link', { name: /^What couriers carry/ }).click()
  await page.getByRole('combobox', { name: 'Most of your goods' }).selectOption('Food and drink')
  await page.getByRole('combobox', { name: 'Souvenirs' }).selectOption('Homeware')
  expect(await violationsOn(page)).toEqual([])
  await button(page, 'Save').click()
  await expect
    .poll(async () => (await cafe.call(getGoods, {})).data)
    .toMatchObject({
      kind: 'food_and_drink',
      groups: [{ kind: null }, { kind: null }, { kind: 'home_accessories' }],
    })
})

test('the WhatsApp box shows only where links can be sent, starts unticked, and is remembered', async ({
  page,
  host,
}) => {
  const box = page.getByRole('checkbox', { name: /^Send me the tracking link by WhatsApp/ })
  await host('<store-app outlet="kemang"></store-app>')
  await reachPayment(page)
  await expect(box).toHaveCount(0)

  await page.route(/\/calculation/, async (route) => {
    const response = await route.fetch()
    const { data } = await response.json()
    await route.fulfill({ response, json: { data: { ...data, has_whatsapp_tracking: 1 } } })
  })
  await page.reload()
  await expect(box).not.toBeChecked()
  await box.check()
  const placing = page.waitForRequest(
    (request) => request.method() === 'POST' && /\/openorder\?/.test(request.url()),
  )
  await placeOrder(page)
  expect((await placing).postDataJSON()).toMatchObject({ whatsapp_tracking: 1 })

  await page.evaluate(() => (location.hash = '#/'))
  await page.reload()
  await button(page, 'Add Es Kopi Kelapa').click()
  await cartBar(page).click()
  await choosePickUpAndCash(page)
  await expect(box).toBeChecked()
})
