import { expect, test } from './support/fixtures.ts'
import { status } from './support/order-detail.ts'
import {
  accountNumber,
  endInSandbox,
  payBy,
  payOnTheirPage,
  recordPurchases,
  resultText,
  SANDBOX,
  shownOrderNumber,
} from './support/paying.ts'
import { newShopper } from './support/shoppers.ts'
import {
  button,
  cartBar,
  choosePickUpAndCash,
  heading,
  KEMANG,
  link,
  orderNumber,
  reachPayment,
  toast,
} from './support/steps.ts'

const ORDER_READ = /\/selfsalesorder\/\d+/

test('Back from a wallet finds the same order, and a failed payment is made another way', async ({
  page,
  context,
  host,
}) => {
  const purchases = await recordPurchases(context)
  const origin = await host(KEMANG)
  await reachPayment(page)
  await payBy(page, 'DANA')
  await page.waitForURL(SANDBOX)
  await page.goBack()
  await expect(heading(page, 'Payment pending')).toBeVisible()
  const orderNo = await shownOrderNumber(page)

  await link(page, 'Pay now').click()
  await button(page, 'Fail').click()
  await expect(page.getByRole('alert')).toContainText('Payment FailedThe payment was declined.')
  await link(page, 'Choose payment').click()
  await payBy(page, 'Bank transfer', 'Mandiri')
  const number = await accountNumber(page).innerText()
  const deadline = await resultText(page, /^Pay before/).innerText()

  await page.evaluate(() => (navigator.clipboard.writeText = () => Promise.reject(new Error('Denied'))))
  await button(page, 'Copy account number').click()
  await expect(toast(page).last()).toHaveText('Copy Failed')
  await page.evaluate(() => void Object.defineProperty(navigator, 'clipboard', { value: undefined }))
  await button(page, 'Copy amount').click()
  await expect(toast(page).last()).toHaveText('Oops, unable to copy')

  const detail = await link(page, 'Order detail').getAttribute('href')
  const otherTab = await context.newPage()
  for (const address of [detail, '#/cart/payment/success', `${detail}/va_payment`]) {
    await otherTab.goto('about:blank')
    await otherTab.goto(`${origin}/${address}`)
    await expect(accountNumber(otherTab)).toHaveText(number)
    await expect(resultText(otherTab, /^Pay before/)).toHaveText(deadline, { useInnerText: true })
  }
  expect(purchases).toEqual([])

  await endInSandbox(page, 'Pay')
  expect([await orderNumber(page), await orderNumber(otherTab)]).toEqual([orderNo, orderNo])
  await link(page, 'My orders').click()
  await expect(page.locator('[part~=order-card]')).toHaveCount(1)
  expect(purchases).toMatchObject([{ orderNo }])
})

test('a QR code expires by the server’s clock, and a refused cancellation leaves the order on screen', async ({
  page,
  host,
}) => {
  await page.clock.install({ time: '2040-01-01' })
  await host(KEMANG)
  await reachPayment(page)
  await payBy(page, 'QRIS')
  await expect(page.getByRole('timer')).toHaveText(/ min \d\d s$/)

  await page.route(ORDER_READ, async (route) => {
    const response = await route.fetch()
    const { data } = await response.json()
    await route.fulfill({ response, json: { data: { ...data, server_time: data.payment_log.expired_at } } })
  })
  await page.clock.fastForward('01:00:00')
  // The leap also times out any poll that is under way, which raises an alert of its own.
  await expect(page.getByRole('alert').filter({ hasText: 'This payment has expired.' })).toBeVisible()
  await link(page, 'Order detail').click()
  await expect(page.getByRole('timer')).toHaveText('Expired')
  await expect(button(page, 'Download QR code')).toBeDisabled()
  await expect(button(page, 'Check payment status')).toBeHidden()

  await page.goBack()
  await expect(heading(page, 'Payment Failed')).toBeVisible()
  const error = { status_code: 406, error_tagging: 'ORDER_NOT_CANCELLABLE', message: 'Too late to cancel.' }
  await page.route(/cancelledorder/, (route) =>
    route.fulfill({ status: 406, json: { error }, headers: { 'access-control-allow-origin': '*' } }),
  )
  await button(page, 'Cancel order').click()
  await button(page, 'Yes, cancel').click()
  await expect(page.getByText('Too late to cancel.')).toBeVisible()
  await button(page, 'OK').click()
  await expect(heading(page, 'Payment Failed')).toBeVisible()
})

test('a wallet that returns in another browser shows the masked order, and reports no purchase', async ({
  page,
  browser,
  host,
}) => {
  await host(KEMANG)
  await reachPayment(page)
  await payBy(page, 'DANA')
  await page.waitForURL(SANDBOX)

  const otherBrowser = await browser.newContext()
  const purchases = await recordPurchases(otherBrowser)
  const other = await otherBrowser.newPage()
  await other.goto(page.url())
  await button(other, 'Pay').click()
  await expect(status(other)).toHaveText('Waiting for confirmation')
  await expect(other).toHaveURL(/#\/cart\/payment\/check\?token=/)
  await expect(other.getByText(/812-?0000-?0099/)).toHaveCount(0)
  expect(purchases).toEqual([])

  await page.goBack()
  await expect(heading(page, 'Order placed')).toBeVisible()
})

test('under memory routing a wallet returns to the hosted tracking page', async ({ page, demo, host }) => {
  await host('<store-catalog outlet="kemang" routing="memory"></store-catalog>')
  await reachPayment(page)
  await payBy(page, 'DANA')
  await payOnTheirPage(page)
  await expect(status(page)).toHaveText('Waiting for confirmation')
  expect(page.url()).toContain(`${demo.shop}/s/demo/track/`)
})

test('on the hosted page a wallet returns to the result, and a result with no order goes home', async ({
  page,
  request,
  demo,
}) => {
  await (await newShopper(request, demo)).signIn(page)
  await page.goto(`${demo.shop}/s/demo/`)
  await link(page, /^Kemang/).click()
  await button(page, 'Add Es Kopi Kelapa').click()
  await cartBar(page).click()
  await choosePickUpAndCash(page)
  await page.goto(`${demo.shop}/s/demo/cart/payment/check`)
  await expect(page).toHaveURL(`${demo.shop}/s/demo/`)
  await page.goBack()
  await payBy(page, 'Credit or debit card')
  await payOnTheirPage(page)
  await expect(heading(page, 'Order placed')).toBeVisible()
  await expect(page).toHaveURL(({ href }) =>
    href.startsWith(`${demo.shop}/s/demo/cart/payment/success?orderId=`),
  )
})
