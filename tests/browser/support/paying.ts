import { type APIRequestContext, type BrowserContext, expect, type Page } from '@playwright/test'
import type { DemoServer } from './demo-server.ts'
import { button, link } from './steps.ts'

export type Ending = 'Pay' | 'Fail' | 'Expire'

/** From the payment screen. A bank is named after its method. */
export async function payBy(page: Page, ...choices: string[]) {
  for (const name of choices) await page.getByRole('radio', { name: new RegExp(`^${name}`) }).check()
  await button(page, /^(Place order|Change payment) · /).click()
  if (choices[0] === 'OVO' || choices[0] === 'LinkAja') await button(page, 'Pay now').click()
}

export const shownOrderNumber = (page: Page) =>
  page
    .getByText(/^Order number/)
    .locator('strong')
    .innerText()

/** Ends the attempt on screen from another tab, as a shopper would from their bank's app. */
export async function endInSandbox(page: Page, ending: Ending) {
  const [sandbox] = await Promise.all([
    page.context().waitForEvent('page'),
    link(page, 'Simulate payment').click(),
  ])
  await button(sandbox, ending).click()
  await expect(button(sandbox, ending)).toBeHidden()
  await sandbox.close()
}

/** The `store-purchase` events of every tab and every page load. */
export async function recordPurchases(context: BrowserContext) {
  const purchases: { id: number; orderNo: string; total: number }[] = []
  await context.exposeFunction('recordPurchase', (detail: never) => purchases.push(detail))
  await context.addInitScript(() =>
    addEventListener('store-purchase', (event) =>
      Reflect.get(window, 'recordPurchase')((event as CustomEvent).detail),
    ),
  )
  return purchases
}

export async function completePickUp(request: APIRequestContext, demo: DemoServer, id: number) {
  async function post(path: string, data: object) {
    const headers = { 'x-etalase-console': '1' }
    await expect(await request.post(`${demo.shop}/api/en/console${path}`, { headers, data })).toBeOK()
  }
  await post('/login', { email: 'kemang@demo.example', password: 'etalase-demo' })
  for (const event of ['accept', 'ready', 'hand_over', 'complete'])
    await post(`/orders/${id}/events`, { event })
}
