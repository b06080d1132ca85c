import { expect, test } from './support/fixtures.ts'
import { addressOf, bar, card, ORDERS, sheet, status, statusCard } from './support/order-detail.ts'
import { strictPolicy } from './support/policy.ts'
import { HOME, newShopper } from './support/shoppers.ts'
import { button, heading, link } from './support/steps.ts'
import { violationsOn } from './support/violations.ts'

test('a pick-up shows the outlet’s hours and distance, and its tracking link can be replaced', async ({
  page,
  context,
  host,
  request,
  demo,
}) => {
  await context.grantPermissions(['geolocation'])
  await context.setGeolocation({ latitude: HOME.lat, longitude: HOME.lon })
  const shopper = await newShopper(request, demo)
  const order = await shopper.order()
  await shopper.move(order, 'accept')
  await shopper.signIn(page)
  await host(ORDERS, addressOf(order))
  await expect(statusCard(page)).toContainText(/Ready around.* \d\d:\d\d WIB/)
  const pickUp = card(page, 'Self pick-up')
  await expect(pickUp.getByRole('status')).toHaveText('From where you are now')
  await page.route(/distancematrix/, (route) => route.abort())
  await button(pickUp, 'Check').click()
  await expect(pickUp.getByRole('alert')).toHaveText('The distance of the outlet is out of range.')
  await page.unrouteAll()
  await button(pickUp, 'Check').click()
  await expect(pickUp.getByRole('status')).toHaveText('5 km from you')
  await button(pickUp, /^Opening hours Open · Today: 24 hours/).click()
  await expect(sheet(page, 'Opening hours').getByRole('definition')).toHaveText(Array(7).fill('24 hours'))
  await page.keyboard.press('Escape')

  await shopper.move(order, 'ready')
  await expect(statusCard(page)).toContainText(`Order number ${order.order_no}`)
  await expect(link(bar(page), 'Store location')).toHaveAttribute('href', /query=-6\.2607%2C106\.8146$/)
  expect(await violationsOn(page)).toEqual([])
  expect(await page.evaluate(() => Object.keys(localStorage))).toEqual([expect.stringMatching(/:auth$/)])

  const shared = page.getByRole('textbox', { name: 'Tracking link' })
  const oldLink = await shared.inputValue()
  await button(page, 'Make a new link').click()
  await button(sheet(page, 'Replace the tracking link?'), 'Make a new link').click()
  await expect(shared).not.toHaveValue(oldLink)
  await page.goto(await shared.inputValue())
  await expect(status(page)).toHaveText('Ready to pick up')
  await page.goto(oldLink)
  await expect(heading(page, 'Order not found')).toBeVisible()
})

test('a receipt prints alone under a strict CSP, and leaves nothing behind', async ({
  page,
  host,
  request,
  demo,
}) => {
  const shopper = await newShopper(request, demo)
  const notes = '<img src=x> & <b>tanpa es</b>'
  const order = await shopper.order({ notes })
  await shopper.move(order, 'accept', 'ready', 'hand_over', 'complete')
  await shopper.signIn(page)
  await host(`<h1>The host</h1>${ORDERS}`, {
    ...addressOf(order),
    ...strictPolicy(demo, "require-trusted-types-for 'script'"),
  })
  const hostMarkup = () => page.evaluate(() => document.documentElement.outerHTML)
  await expect(status(page)).toHaveText('Finished')
  const before = await hostMarkup()

  await button(page, 'View receipt').click()
  const receipt = sheet(page, 'Receipt')
  await expect(receipt.getByRole('article')).toContainText(notes)
  const paper = receipt.locator('iframe').contentFrame().locator('body')
  await paper.evaluate((body) => {
    window.print = () => void (body.dataset.printed = document.title)
  })
  await button(receipt, 'Print').click()
  await expect(paper).toHaveAttribute('data-printed', `Receipt ${order.order_no}`)
  await expect(paper).toHaveText(/^Kopi Rindang Sore.*2× Es Kopi Kelapa.*Total paymentRp.54\.000.*CashPaid/)
  await expect(paper).toContainText(notes)
  await expect(paper.locator('header')).toHaveCSS('text-align', 'center')

  await button(receipt, 'Close').click()
  await expect(page.locator('iframe')).toHaveCount(0)
  expect(await hostMarkup()).toBe(before)
})

test('the list pages as it scrolls, and keeps its search and filters in the address', async ({
  page,
  host,
  request,
  demo,
}) => {
  const shopper = await newShopper(request, demo)
  const oldest = await shopper.order()
  await shopper.move(oldest, 'accept')
  for (let count = 0; count < 20; count++) await shopper.move(await shopper.order(), 'reject')
  await shopper.signIn(page)
  await host(ORDERS)
  const cards = page.locator('[part~=order-card]')
  await expect(cards).toHaveCount(20)
  await cards.last().scrollIntoViewIfNeeded()
  await expect(cards).toHaveCount(21)

  await button(page, 'Status').click()
  await expect(page.getByRole('radio')).toHaveCount(9)
  await page.getByRole('radio', { name: 'Being prepared' }).check()
  await button(page, 'Apply').click()
  await expect(page).toHaveURL(/#\/account\/order\?status_mark=processed$/)
  await expect(cards).toHaveText([
    new RegExp(`${oldest.order_no}.*Being prepared.*2× Es Kopi Kelapa.*Rp.54\\.000`),
  ])

  await button(page, 'Date').click()
  await page.getByLabel('Ordered on').fill('2999-01-01')
  await button(page, 'Apply').click()
  await expect(sheet(page, 'Date').getByRole('alert')).toHaveText('Choose today or an earlier day.')
  await page.getByLabel('Ordered on').fill('2020-01-31')
  await button(page, 'Apply').click()
  await expect(page).toHaveURL(/\?status_mark=processed&order_date=2020-01-31$/)
  await page.reload()
  await expect(heading(page, 'Order not found')).toBeVisible()
  await button(page, 'Clear filter: 31 Jan 2020').click()
  await expect(cards).toHaveCount(1)

  await button(page, 'Search by order number').click()
  const typed = oldest.order_no.toLowerCase()
  await page.getByRole('searchbox').fill(typed)
  await expect(sheet(page, 'Search').getByRole('link')).toHaveText([new RegExp(`^${oldest.order_no}`)])
  await page.keyboard.press('Enter')
  await expect(page).toHaveURL(new RegExp(`/order\\?q=${typed}$`))
  await link(cards, `Order ${oldest.order_no}`).click()
  await expect(status(page)).toHaveText('Being prepared')
  await page.goBack()
  await expect(button(page, `Clear filter: “${typed}”`)).toBeVisible()
})
