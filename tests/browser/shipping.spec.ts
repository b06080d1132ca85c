import { alertWith, figure, fillCart, method, payButton, placeButton, SHOP } from './support/carts.ts'
import { expect, test } from './support/fixtures.ts'
import { sheet } from './support/order-detail.ts'
import { HOME, newShopper } from './support/shoppers.ts'
import { button, heading, placeOrder, topSheet } from './support/steps.ts'

test.beforeEach(async ({ page, request, demo, host }) => {
  const guest = await newShopper(request, demo)
  await guest.call('/customer/address', HOME)
  await guest.signIn(page)
  await host(SHOP)
  await fillCart(page, 'Es Kopi Kelapa')
})

test('a courier is chosen with its terms and insurance, and chosen again for another parcel', async ({
  page,
}) => {
  await page.route(/\/shipper\/list/, async (route) => {
    const response = await route.fetch()
    const json = await response.json()
    json.data[1].item[0].opening = { type: 'close', minutes_left: 0 }
    json.data[2].item[0].opening = { type: 'closing', minutes_left: 20 }
    await route.fulfill({ response, json })
  })
  await payButton(page).click()
  const shipping = sheet(page, 'Choose shipping')
  await expect(button(shipping.getByRole('list', { name: 'Same Day' }), /Closed now/)).toBeDisabled()
  await expect(button(shipping.getByRole('list', { name: 'Regular' }), /Closes in 20 min/)).toBeEnabled()
  await expect(shipping.getByRole('heading', { level: 4 })).toHaveText([
    'Instant',
    'Same Day',
    'Regular',
    'Express',
    'Cargo',
  ])
  await button(shipping, 'Terms of Kurir Uji Instant').click()
  await expect(sheet(page, 'Terms of Kurir Uji Instant')).toContainText('up to 40 km')
  await page.keyboard.press('Escape')
  await page.route(/terms-and-conditions/, async (route) => {
    const postData = { ...route.request().postDataJSON(), courier_id: 'unknown' }
    await route.continue({ postData })
  })
  await button(shipping, /^Terms of Kargo Contoh/).click()
  await expect(topSheet(page)).toContainText('This courier has no special terms.')
  await expect(topSheet(page).getByRole('alert')).toHaveCount(0)
  await page.keyboard.press('Escape')
  await button(shipping, /^Kargo Contoh/).click()

  const insurance = page.getByRole('checkbox', { name: /insurance/i })
  await expect(heading(page, 'Payment method')).toBeVisible()
  await expect(insurance).toBeChecked()
  await expect(insurance).toBeDisabled()
  await expect(method(page, 'QRIS')).toBeEnabled()
  await expect(method(page, 'Cash')).toHaveCount(0)
  await expect(placeButton(page)).toBeDisabled()

  await button(page, 'Back').click()
  await button(page, 'One more Es Kopi Kelapa').click()
  await button(page, /Choose the courier again/).click()
  await expect(button(shipping.getByRole('list', { name: 'Last used' }), /^Kargo Contoh/)).toBeEnabled()
  await button(shipping, /^Kurir Uji/).click()
  await expect(figure(page, 'Total payment')).toHaveText('Rp 72.000')
  await insurance.check()
  await expect(figure(page, 'Total payment')).toHaveText('Rp 73.000')
  await payButton(page).click()
  await method(page, 'OVO').check()
  await placeButton(page).click()
  const wallet = sheet(page, 'Pay with OVO')
  await expect(wallet).toContainText('Rp 73.000')
  await wallet.getByRole('textbox').fill('0812')
  await button(wallet, 'Pay now').click()
  await expect(wallet.getByRole('alert')).toHaveText('That is not a valid phone number.')
  await button(wallet, 'Close').click()
  await method(page, 'QRIS').check()
  await placeButton(page).click()
  await expect(page).toHaveURL(/qris\/\d+$/)
})

test('with the couriers down, the outlet still delivers on its terms, and pick-up can be for later', async ({
  page,
}) => {
  await page.route(/\/shipper\/list/, (route) => route.abort())
  await button(page, /^Choose shipping/).click()
  const shipping = sheet(page, 'Choose shipping')
  await expect(button(shipping, 'Retry')).toBeVisible()
  await expect(button(shipping, /^Outlet delivery Add Rp.13\.000 to reach/)).toBeDisabled()
  await button(shipping, 'Close').click()

  await button(page, 'One more Es Kopi Kelapa').click()
  await payButton(page).click()
  await button(shipping, /^Outlet delivery/).click()
  await expect(placeButton(page)).toContainText('Rp 59.000')
  await expect(method(page, 'Cash.*members only')).toBeDisabled()

  await button(page, 'Back').click()
  await button(page, 'One less Es Kopi Kelapa').click()
  await expect(alertWith(page, 'Outlet delivery was removed')).toContainText('Minimum order Rp 40.000')
  await expect(figure(page, 'Total payment')).toHaveText('Rp 27.000')

  await button(page, /^Choose shipping/).click()
  await button(shipping, /^Self pick-up/).click()
  await button(page, 'Remove shipping').click()
  await button(page, /^Choose shipping/).click()
  await button(shipping, /^Self pick-up/).click()
  await expect(page.getByText(/^Ready around /)).toBeVisible()
  const time = page.getByRole('combobox', { name: 'Pick-up time' })
  await time.selectOption({ index: 4 })
  const clock = (await time.inputValue()).slice(11, 16)
  await payButton(page).click()
  await method(page, 'Cash').check()
  await placeOrder(page)
  await expect(page.getByText(new RegExp(`^Pick up .*${clock}`))).toBeVisible()
})
