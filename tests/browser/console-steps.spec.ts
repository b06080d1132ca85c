import type { Locator, Page } from '@playwright/test'
import { moveOrder, staffLogout } from '../../src/contract/console/shift.ts'
import { getStaffOrder } from '../../src/contract/console/board.ts'
import { ALARM, listen, order, SILENCE } from './support/board.ts'
import { expect, type OwnStore, test } from './support/own-store.ts'
import { boardCard, button, link } from './support/steps.ts'
import { violationsOn } from './support/violations.ts'

const lane = (page: Page, name: string) => page.getByRole('region', { name, exact: true })

const historyOf = async (cafe: OwnStore, { id }: { id: number }) =>
  (await cafe.call(getStaffOrder, { params: { id } })).data.translogs.map(({ event }) => event).join()

/** Stops the page's clock once the button has settled, and returns a tap on that spot whatever is there by then. */
async function aimAt(page: Page, target: Locator) {
  await target.click({ trial: true })
  await page.clock.pauseAt((await page.evaluate(() => Date.now())) + 3000)
  const { x, y, width, height } = (await target.boundingBox())!
  return () => page.mouse.click(x + width / 2, y + height / 2)
}

test('a tap never reaches a card that has just slid under the finger, and a step can be undone', async ({
  page,
  cafe,
}) => {
  const [first, second, third] = [
    await order(cafe, 'Sari'),
    await order(cafe, 'Joko'),
    await order(cafe, 'Wati'),
  ]
  await page.clock.install()
  await cafe.open('/orders')
  const tap = await aimAt(page, button(boardCard(page, first.order_no), 'Accept'))
  await tap()
  await expect(lane(page, 'Preparing')).toContainText(first.order_no)
  await page.clock.runFor(333)
  await tap()
  await expect(page.getByText('that tap was ignored')).toBeVisible()

  await page.clock.runFor(4000)
  await cafe.call(moveOrder, { params: { id: second.id }, body: { event: 'reject' } })
  await expect(lane(page, 'Recently finished')).toContainText(second.order_no)
  await tap()
  await expect(page.getByText('that tap was ignored')).toBeVisible()
  expect(await historyOf(cafe, third)).toBe('place')

  await page.clock.runFor(700)
  await tap()
  await expect(lane(page, 'Your last step')).toContainText(third.order_no)
  await page.keyboard.press('Control+z')
  await expect(lane(page, 'New')).toContainText(third.order_no)
  expect(await historyOf(cafe, third)).toBe('place,undo')
})

test('a step whose reply was lost is retried without a conflict, and a second Enter takes no further step', async ({
  page,
  cafe,
}) => {
  const placed = await order(cafe, 'Sari')
  await cafe.open('/orders/search')
  await page.getByRole('searchbox').fill('Sari')
  const card = boardCard(page, placed.order_no)
  await expect(card).toBeVisible()
  await page.route('**/orders/search?*', (route) => route.abort())
  await page.route('**/events', (route) => route.fetch().then(() => route.abort()), { times: 1 })
  await button(card, 'Accept').press('Enter')
  await expect(page.locator('[part~=alert]')).toBeVisible()
  await page.keyboard.press('Enter')
  await expect(lane(page, 'Your last step')).toBeVisible()
  await page.unroute('**/orders/search?*')
  await order(cafe, 'Joko')
  await expect(button(card, 'Mark ready')).toBeVisible()
  await expect(button(card, 'Mark ready')).not.toBeFocused()
  expect(await historyOf(cafe, placed)).toBe('place,accept')
})

test('an open reject sheet says that a colleague accepted the order, and keeps the reason', async ({
  page,
  cafe,
}) => {
  const { id, order_no: number } = await order(cafe, 'Sari')
  await cafe.open('/orders')
  await button(boardCard(page, number), 'Reject').click()
  const sheet = page.getByRole('dialog')
  await sheet.getByLabel('Reason').fill('No milk')
  await cafe.call(moveOrder, { params: { id }, body: { event: 'accept' } })
  await expect(sheet.getByRole('alert')).toContainText('Order accepted (Ratna Uji)')
  expect(await violationsOn(page)).toEqual([])
  await button(sheet, 'Cancel order').click()
  await expect(boardCard(page, number)).toContainText('Reason: No milk')
  await button(lane(page, 'Your last step'), 'Undo').click()
  await expect(lane(page, 'Preparing')).toContainText(number)
})

test('a long order that rings elsewhere is one tap away and whole, and an ended login clears it and sounds', async ({
  page,
  cafe,
}) => {
  const playing = await listen(page)
  await page.addInitScript(() => Reflect.set(window, 'print', () => {}))
  // So that no poll can do the socket's work.
  await page.addInitScript(() => Reflect.set(window, 'setInterval', () => 0))
  await cafe.open('/orders')
  await button(page, 'Turn sound on').click()
  await page.getByRole('combobox', { name: 'Outlet' }).selectOption('Dago')
  const notes = Array.from({ length: 12 }, (_, index) => `Cup #${index + 1}.`)
  const { order_no: number } = await order(cafe, 'Sari', ...notes)
  await expect(button(page, 'Show 1 at another outlet')).toBeVisible()
  await link(page, '1 new order is waiting').click()
  const card = boardCard(page, number)
  await expect(card).not.toContainText('Cup #12.')
  await button(card, 'Print ticket').click()
  await expect(page.getByLabel(`Ticket ${number}`)).toContainText('Cup #12.')
  await button(card, 'Show 2 more items').click()
  await expect(page.getByRole('dialog')).toContainText('Cup #12.')
  expect(await violationsOn(page)).toEqual([])
  await button(page.getByRole('dialog'), 'Close').click()

  await cafe.call(staffLogout, {})
  const cover = page.getByRole('dialog', { name: 'Sign in again' })
  await expect(cover.getByRole('alert')).toContainText('No orders can reach this screen')
  await expect(page.getByText(number)).toHaveCount(0)
  await expect.poll(playing).toBe(ALARM)
  await button(cover, 'Quiet for 5 min').click()
  await expect.poll(playing).toBe(SILENCE)
  await cover.getByLabel('Password', { exact: true }).fill(cafe.owner.password)
  await button(cover, 'Sign in').click()
  await expect(card).toBeVisible()
})
