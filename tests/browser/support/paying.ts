import { type BrowserContext, expect, type Page } from '@playwright/test'
import { button, link } from './steps.ts'

export const SANDBOX = /\/sandbox\/pay\//

type Ending = 'Pay' | 'Fail' | 'Expire'

/** From checkout. A bank is named after its method. */
export async function payBy(page: Page, ...choices: string[]) {
  for (const name of choices) await page.getByRole('radio', { name: new RegExp(`^${name}`) }).check()
  await button(page, /^(Place order|Change payment) · /).click()
  if (choices[0] === 'OVO' || choices[0] === 'LinkAja') await button(page, 'Pay now').click()
}

/** Text is looked for in the sheet alone, since the menu behind it has a banner about the same order. */
export const resultText = (page: Page, text: RegExp) => page.getByRole('dialog').getByText(text)
export const shownOrderNumber = (page: Page) =>
  resultText(page, /^Order number/)
    .locator('strong')
    .innerText()
export const accountNumber = (page: Page) => resultText(page, /^Virtual account number/).locator('strong')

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

export async function payOnTheirPage(page: Page) {
  await page.waitForURL(SANDBOX)
  await button(page, 'Pay').click()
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
