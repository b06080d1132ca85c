import type { Page } from '@playwright/test'
import { payBy, payOnTheirPage, SANDBOX } from '../support/paying.ts'
import {
  button,
  cartBar,
  choosePickUpAndCash,
  giveContact,
  heading,
  KEMANG,
  link,
  reachPayment,
} from '../support/steps.ts'
import { expect, expectHostUntouched, test } from './support/gallery.ts'

const framing = (address: string, sandbox: string) =>
  `<iframe src="${address}" sandbox="${sandbox}" title="Shop" width="370" height="800"></iframe>`

// The shared steps use only the locators that a frame has too.
const frameOf = (page: Page) => page.frameLocator('iframe') as unknown as Page

test('a frame with no origin, forms, storage, history or way out still sells, and hands over the wallet’s link', async ({
  page,
  context,
  site,
}) => {
  const head = `<script>history.pushState = history.replaceState = () => { throw new DOMException('Denied', 'SecurityError') }</script>`
  const address = await site.open(framing(site.add(KEMANG, { at: '/embed', head }), 'allow-scripts'), {
    script: '',
  })
  const frame = frameOf(page)
  await button(frame, /^Search/).click()
  await frame.getByRole('searchbox').fill('kelapa')
  await frame.getByRole('searchbox').press('Enter')
  await expect(button(frame, 'Clear filter: “kelapa”')).toBeVisible()
  await button(frame, 'Add Es Kopi Kelapa').click()
  await cartBar(frame).click()
  await giveContact(frame)
  await choosePickUpAndCash(frame)
  await payBy(frame, 'DANA')

  await link(frame, 'Pay now').click()
  await expect(button(frame, 'Copy payment link')).toBeVisible()
  const advice = await frame.getByText(/open this link in a new tab/).innerText()
  const wallet = await context.newPage()
  await wallet.goto(/http\S+/.exec(advice)![0])
  await payOnTheirPage(wallet)
  await wallet.waitForURL(/\/track\//)
  await wallet.close()
  await expect(heading(frame, 'Order placed')).toBeVisible()
  expect(page.url()).toBe(address)
})

test('a frame that may move its tab takes the whole tab to the wallet, which returns to the order’s tracking page', async ({
  page,
  site,
}) => {
  const sandbox = 'allow-scripts allow-same-origin allow-forms allow-top-navigation'
  const embed = site.add(KEMANG, { at: '/embed', insecure: true })
  const address = await site.open(framing(embed, sandbox), { script: '' })
  await reachPayment(frameOf(page))
  expect(await expectHostUntouched(page)).toBe(2)
  await payBy(frameOf(page), 'DANA')
  await expect(page).toHaveURL(SANDBOX)
  await payOnTheirPage(page)
  await expect(page.locator('[part~=order-status]').getByRole('heading')).toHaveText(
    'Waiting for confirmation',
  )
  await page.goto(address)
})
