import { getBoard } from '../../src/contract/console/shift.ts'
import { saveKeys } from '../../src/contract/console/providers.ts'
import { expect, test } from './support/own-store.ts'
import { endInSandbox, payBy, SANDBOX } from './support/paying.ts'
import { button, KEMANG, link, reachPayment } from './support/steps.ts'
import { violationsOn } from './support/violations.ts'

test('GoPay opens its app on a phone, and shows a code on a larger screen', async ({ page, host }) => {
  await host(KEMANG)
  await reachPayment(page)
  await payBy(page, 'GoPay')
  await page.waitForURL(SANDBOX)

  await page.setViewportSize({ width: 1280, height: 800 })
  await page.goBack()
  await expect(page.getByText('Open GoPay on your phone and scan this code.')).toBeVisible()
  await expect(page.getByRole('img', { name: 'QRIS code for this order' })).toHaveJSProperty('complete', true)
  await expect(link(page, 'Pay now')).toBeHidden()
  await endInSandbox(page, 'Pay')
  await expect(page).toHaveURL(/payment\/success/)
})

test('an owner adds a second gateway, switches to it, and hears of a reversal', async ({ cafe, page }) => {
  const { password } = cafe.owner
  async function confirm(name: string) {
    await page
      .getByRole('dialog')
      .getByLabel(/password/i)
      .first()
      .fill(password)
    await button(page.getByRole('dialog'), name).click()
  }
  const keys = { secret_key: 'xnd_development_1', callback_token: 'token' }
  await cafe.call(saveKeys, { params: { provider: 'xendit' }, body: { keys, version: 'none', password } })
  await cafe.open('/settings/services/midtrans')
  await page.getByLabel('Server key').fill('Mid-server-abcdef')
  await button(page, 'Save keys').click()
  await expect(page.getByRole('group', { name: 'Environment' }).getByRole('alert')).toBeVisible()
  expect(await violationsOn(page)).toEqual([])
  await page.getByRole('radio', { name: /^Sandbox/ }).check()
  await button(page, 'Save keys').click()
  await confirm('Save keys')
  await expect(button(page, 'Remove keys')).toBeVisible()

  await cafe.open('/settings/payments')
  await expect(page.getByRole('radio', { name: 'Xendit' })).toBeChecked()
  await page.getByRole('radio', { name: 'Midtrans' }).click()
  await confirm('Switch')
  await expect(page.getByRole('checkbox', { name: 'GoPay' })).toBeChecked()
  await expect(page.getByRole('checkbox', { name: 'OVO' })).toBeHidden()

  const board = await cafe.call(getBoard, {})
  const reversals = [
    { id: 7, order_id: 3, order_no: 'KM-4821', description: 'The payment was reversed', amount: 18_500 },
  ]
  await page.route('**/console/orders{,?*}', (route) => route.fulfill({ json: { ...board, reversals } }))
  await cafe.open('/orders')
  await expect(page.getByRole('alert').filter({ hasText: /KM-4821.*reversed.*18\.500/ })).toBeVisible()
  const seen = page.waitForRequest('**/orders/3/reversals/seen')
  await button(page, 'Got it').click()
  expect((await seen).postDataJSON()).toEqual({ through_id: 7 })
})
