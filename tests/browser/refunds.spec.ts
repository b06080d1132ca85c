import { expect, test } from './support/fixtures.ts'
import { addressOf } from './support/order-detail.ts'
import { newShopper, PAY_BY } from './support/shoppers.ts'
import { boardCard, button, heading, link, openConsole, topSheet } from './support/steps.ts'
import { violationsOn } from './support/violations.ts'

test('staff refund one drink of a completed order through a lost reply, and record the account that they paid', async ({
  page,
  browser,
  host,
  request,
  demo,
}) => {
  const shopper = await newShopper(request, demo)
  const order = await shopper.order({ payment: PAY_BY.transfer })
  await shopper.pay(order)
  await shopper.move(order, 'accept', 'ready', 'hand_over', 'complete')
  await shopper.signIn(page)
  await host('<store-order></store-order>', addressOf(order))

  const staff = await openConsole(browser, demo)
  await staff.goto(`${demo.shop}/console/#/orders/search`)
  await staff.getByRole('searchbox').fill(order.order_no)
  await expect(heading(staff, '1 order found')).toBeVisible()
  const card = boardCard(staff, order.order_no)
  await button(card, 'Refund').click()
  const sheet = staff.getByRole('dialog', { name: `Refund order ${order.order_no}` })
  await button(sheet, 'Refund').click()
  await expect(sheet.getByRole('alert')).toHaveText('Choose at least one item.')
  await button(sheet, /^Refund one more Es Kopi Kelapa/).click()
  await sheet.getByLabel('Reason').fill('Wrong drink')
  expect(await violationsOn(staff)).toEqual([])
  const submit = button(sheet, /^Refund Rp/)
  const amount = (await submit.innerText()).replace('Refund ', '')
  await staff.route('**/orders/*/refunds', async (route) => {
    await route.fetch()
    await route.abort()
  })
  await submit.click()
  await button(staff, 'Yes, refund').click()
  await expect(
    sheet.getByRole('alert').filter({ hasText: `${amount} has just been refunded (Wrong drink)` }),
  ).toBeVisible()
  await expect(sheet.getByRole('textbox', { name: /^Units of/ })).toHaveValue('0')
  await button(sheet, 'Close').click()
  await expect(card).toContainText('1 refunded')

  const { refunds } = await shopper.call(`/selfsalesorder/${order.id}`)
  const giveAccount = (number: string) =>
    shopper.call(
      `/selfsalesorder/${order.id}/refunds/${refunds[0].id}/account`,
      { bank_name: 'BNI', account_number: number, account_name: 'Rina Uji' },
      'PUT',
    )
  await giveAccount('1111111')
  await link(card, `Refund due: ${amount}`).click()
  const owed = staff.getByRole('article', { name: `Refund for ${order.order_no}` })
  await expect(owed.getByRole('textbox')).toHaveValue('1111111')
  await giveAccount('2222222')
  await expect(owed.getByRole('alert')).toContainText('The shopper has changed their account')
  await button(owed, 'Record as sent').click()
  await expect(owed).toContainText('Choose the account that you paid.')
  await owed.getByRole('radio', { name: /^BNI 1111111/ }).check()
  await button(owed, 'Record as sent').click()
  await button(staff, 'Yes, it was sent').click()
  await expect(topSheet(staff)).toContainText(/sent to BNI 1111111.*now asks for BNI 2222222/)
  await staff.context().close()

  await page.reload()
  await expect(page.getByText('It was sent before the shop saw your newest bank details.')).toBeVisible()
  await expect(page.getByText('Wrong drink')).toBeVisible()
  await button(page, /receipt/i).click()
  await expect(topSheet(page)).toContainText(
    /Refund: 1× Es Kopi Kelapa.*Total after refunds.*Partly refunded/,
  )
})
