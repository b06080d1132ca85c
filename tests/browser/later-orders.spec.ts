import { listUpcomingOrders, rescheduleOrder } from '../../src/contract/console/later-orders.ts'
import { moveOrder } from '../../src/contract/console/shift.ts'
import { expect, test } from './support/own-store.ts'
import {
  boardCard,
  button,
  cartBar,
  choosePickUpAndCash,
  giveContact,
  link,
  placeOrder,
  textbox,
  tile,
  topSheet,
} from './support/steps.ts'
import { violationsOn } from './support/violations.ts'

/** The date and time in Jakarta, some minutes from now. */
function inMinutes(minutes: number) {
  const [date = '', time = ''] = new Date(Date.now() + minutes * 60_000)
    .toLocaleString('sv', { timeZone: 'Asia/Jakarta' })
    .split(' ')
  return { date, time: time.slice(0, 5) }
}

test("a question's answer reaches the kitchen's list, and the order rings when it must be started", async ({
  page,
  context,
  cafe,
}) => {
  await page.addInitScript(() => Reflect.set(window, 'print', () => {}))
  await cafe.open('/products')
  await page.getByRole('link', { name: /Americano/ }).click()
  await page.getByText('Questions for the shopper').click()
  await button(page, 'Add a question').click()
  await textbox(page, 'Question').fill('Name on the cup')
  await textbox(page, 'Longest answer').fill('12')
  await page.getByLabel('Must be answered').check()
  await button(page, 'Save').click()
  await expect(page).toHaveURL(/#\/products$/)

  const shop = await context.newPage()
  await shop.goto(`${cafe.server}/s/${cafe.id}/?outlet=kemang`)
  await expect(button(tile(shop, 'Americano'), 'Add Americano')).toHaveCount(0)
  await link(shop, 'Americano').click()
  const [name, add] = [textbox(shop, 'Name on the cup'), button(shop, /^Add 1/)]
  await add.click()
  await expect(name).toBeFocused()
  await name.fill('Far too long a name')
  await expect(shop.getByText('takes at most 12 characters')).toBeVisible()
  expect(await violationsOn(shop)).toEqual([])
  for (const answer of ['<b>Ani</b>', 'Budi', '<b>Ani</b> ']) {
    await name.fill(answer)
    await add.click()
  }
  await shop.goBack()
  await cartBar(shop).click()
  await expect(shop.locator('[part~=cart-line]')).toHaveText([/“<b>Ani<\/b>”.*30\.000/, /“Budi”/])
  await giveContact(shop)
  await choosePickUpAndCash(shop)
  const number = await placeOrder(shop)
  await link(shop, 'Order detail').click()

  await cafe.open('/orders')
  const card = boardCard(page, number)
  await expect(card).toContainText('Name on the cup: <b>Ani</b>')
  await expect(link(page, 'Upcoming')).toHaveCount(0)
  await card.getByText('History').click()
  await button(card, 'Move time').click()
  const { date } = inMinutes(2 * 24 * 60)
  await topSheet(page).getByLabel('Date').fill(date)
  await topSheet(page).getByLabel('Time (WIB)').fill('09:00')
  await button(topSheet(page), 'Save').click()
  await button(card, 'Accept').click()
  await expect(card).toBeHidden()

  await cafe.open('/outlets')
  await link(page, 'Kemang').click()
  await page.getByLabel('First day').fill(date)
  await button(page, 'Add holiday').click()
  await button(page, 'Save').click()
  await expect(topSheet(page).getByRole('listitem')).toContainText(number)
  await expect(link(topSheet(page), /^WhatsApp/)).toHaveAttribute('href', /^https:\/\/wa\.me\/62/)
  expect(await violationsOn(page)).toEqual([])
  await button(topSheet(page), 'Save and see orders').click()
  await expect(page).toHaveURL(/#\/orders\/upcoming$/)
  await expect(card).toContainText('Pick-up at 09:00')
  await expect(page.getByText('3× Americano')).toBeVisible()
  expect(await violationsOn(page)).toEqual([])
  await button(page, 'Print the list').click()
  await page.emulateMedia({ media: 'print' })
  await expect(page.getByRole('article')).toHaveText(/^To make for .*3× Americano 2×.*<b>Ani<\/b> 1×.*Budi/)
  await page.emulateMedia({ media: 'screen' })

  const [order] = (await cafe.call(listUpcomingOrders, { query: { date } })).data
  await cafe.call(rescheduleOrder, {
    params: { id: order!.id },
    body: { ...inMinutes(10), replaces: order!.pickup_at },
  })
  const status = shop.locator('[part~=order-status]')
  await expect(status).toContainText(/^Scheduled.*The outlet moved this order from/)
  await link(page, '1 order must be started now').click()
  await button(card, 'Start').click()
  await expect(page.getByRole('region', { name: 'Preparing' })).toContainText(number)
  await expect(status).toContainText(/^Being prepared/)

  await cafe.call(moveOrder, { params: { id: order!.id }, body: { event: 'cancel', reason: 'No cups' } })
  await button(shop, 'Repeat order').click()
  await expect(shop.locator('[part~=cart-line]')).toHaveText([/“<b>Ani<\/b>”/, /“Budi”/])
})
