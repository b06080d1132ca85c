import type { Page } from '@playwright/test'
import { button, cartBar } from './steps.ts'

export const SHOP = '<store-app outlet="kemang"></store-app>'

export const lines = (page: Page) => page.locator('[part~=cart-line]')
export const line = (page: Page, text: string) => lines(page).filter({ hasText: text })
export const quantity = (page: Page, name: string) =>
  lines(page).getByRole('textbox', { name: `Quantity of ${name}` })
export const payButton = (page: Page) => button(page, /^Continue to payment/)
export const placeButton = (page: Page) => button(page, /^Place order/)
export const method = (page: Page, name: string) => page.getByRole('radio', { name: new RegExp(`^${name}`) })
export const alertWith = (page: Page, text: string | RegExp) =>
  page.locator('[role=alert]:not([part~=alert], [part~=alert] *)').filter({ hasText: text })

/** The figure in a row of the summary. */
export const figure = (page: Page, label: string) => page.locator(`dt:has-text("${label}") + dd`)

export async function fillCart(page: Page, ...products: string[]) {
  for (const name of products)
    await button(page, new RegExp(`^Add ${name}`))
      .first()
      .click()
  await cartBar(page).click()
}

/** Changes the text that the shop has saved under a name. */
export function editSaved(page: Page, name: string, from: string, to: string) {
  return page.evaluate(
    (edit) => {
      const key = Object.keys(localStorage).find((each) => each.endsWith(`:${edit.name}`))!
      localStorage.setItem(key, localStorage.getItem(key)!.replace(new RegExp(edit.from), edit.to))
    },
    { name, from, to },
  )
}
