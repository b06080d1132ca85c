import { expect, test } from './support/fixtures.ts'
import { button, heading, KEMANG, openConsole, placeOrder, reachPayment } from './support/steps.ts'

test('the console refuses a wrong password, and signs out', async ({ page, demo }) => {
  await page.goto(`${demo.shop}/console`)
  await button(page, 'Indonesia').click()
  await page.getByLabel('Email').fill('owner@demo.example')
  await page.getByLabel('Kata sandi').fill('wrong')
  await button(page, 'Masuk').click()
  await expect(page.getByRole('alert')).toHaveText('Email atau kata sandi salah.')
  await page.getByLabel('Kata sandi').fill('etalase-demo')
  await button(page, 'Masuk').click()
  await button(page, /^Keluar/).click()
  await expect(heading(page, 'Masuk ke konsol')).toBeVisible()
  await page.reload()
  await expect(heading(page, 'Masuk ke konsol')).toBeVisible()
})

test('the board counts a new order in its title while its tab is in the background', async ({
  page,
  host,
  browser,
  demo,
}) => {
  const staff = await openConsole(browser, demo)
  await expect(staff.getByRole('region', { name: 'New' })).toBeVisible()
  const waiting = await button(staff, /^(Accept|Confirm and accept)$/).count()
  await staff.evaluate(() => Object.defineProperty(document, 'hidden', { value: true }))
  await host(KEMANG)
  await reachPayment(page)
  await placeOrder(page)
  await expect(staff).toHaveTitle(`(${waiting + 1}) Orders · Kopi Rindang Sore`)
})
