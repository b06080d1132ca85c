import { expect, test } from './support/fixtures.ts'
import {
  button,
  cartBar,
  continueAsGuest,
  heading,
  KEMANG,
  link,
  openConsole,
  placeOrder,
  ready,
} from './support/steps.ts'
import { violationsOn } from './support/violations.ts'

test.use({ contextOptions: { reducedMotion: 'reduce' } })

for (const theme of ['light', 'dark']) {
  test(`no screen of a purchase has an accessibility violation in the ${theme} theme`, async ({
    page,
    host,
  }) => {
    // Some fifteen screens, each read whole by axe.
    test.slow()
    const check = async (landmark: string | RegExp) => {
      await expect(heading(page, landmark).last()).toBeVisible()
      expect(await violationsOn(page)).toEqual([])
    }
    await host(`<store-app theme="${theme}"></store-app>`)
    await ready(page)
    await check('Choose an outlet')
    await button(page, /^Kemang/).click()
    await check('Combos')
    for (const [opener, title] of [
      ['Kemang', 'Other outlets'],
      ['Category', 'Category'],
      ['Search the menu', 'Search'],
    ]) {
      await button(page, opener!).click()
      await check(title!)
      await button(page, 'Close').click()
    }
    await link(page, 'Paket Sarapan').click()
    await check('Products in this combo')
    await page.goBack()
    await link(page, 'Kopi Susu Gula Aren').click()
    await check('You may also like')
    await button(page, 'Buy now').click()
    await check('Log in')
    await continueAsGuest(page)
    await check('Summary')
    await button(page, /^Continue to payment/).click()
    await check('Where should it go?')
    await button(page, /^Self pick-up/).click()
    const cash = page.getByRole('radio', { name: /^Cash/ })
    await expect(cash).toBeEnabled()
    await check('Payment method')
    await cash.check()
    await placeOrder(page)
    await check('Order placed')
    await link(page, 'Order detail').click()
    await check('Waiting for confirmation')
    await button(page, 'Status history').click()
    await check('Status history')
    await button(page, 'Close').click()
    await button(page, 'Back').click()
    await check('My orders')
  })

  test(`any brand colour is made readable in the ${theme} theme`, async ({ page, host }) => {
    await host(`<store-catalog outlet="kemang" q="kelapa" theme="${theme}"></store-catalog>`)
    await button(page, 'Add Es Kopi Kelapa').click()
    await expect(cartBar(page)).toContainText('1 product')
    for (const color of [
      '#1685c7',
      '#1fad1f',
      '#ffff00',
      '#00ff00',
      '#00ffff',
      '#ff00ff',
      '#ff0000',
      '#0000ff',
      '#ffffff',
      '#000000',
    ]) {
      await page.locator('store-catalog').evaluate((element, value) => {
        for (const name of ['--store-primary', '--store-accent']) element.style.setProperty(name, value)
      }, color)
      expect(await violationsOn(page, ['color-contrast']), `with ${color}`).toEqual([])
    }
  })
}

test('the order board has no accessibility violation', async ({ browser, demo }) => {
  const staff = await openConsole(browser, demo, 'owner@demo.example')
  // On a phone, which control lies under the tab bar depends on the orders that other tests have left.
  await staff.setViewportSize({ width: 1280, height: 800 })
  await expect(staff.getByRole('article').first()).toBeVisible()
  expect(await violationsOn(staff)).toEqual([])
})

test('a purchase works by keyboard alone', async ({ page, host }) => {
  async function activate(target: ReturnType<typeof button>, key = 'Enter') {
    await expect(target).toBeEnabled()
    for (
      let presses = 0;
      presses < 40 && !(await target.evaluate((element) => element.matches(':focus')));
      presses++
    ) {
      await page.keyboard.press('Tab')
    }
    await expect(target).toBeFocused()
    await page.keyboard.press(key)
  }
  await host(KEMANG)
  await ready(page)
  await activate(link(page, 'Kopi Susu Gula Aren'))
  await activate(button(page, 'Buy now'))
  await activate(button(page, 'Continue as guest'))
  await expect(page.getByRole('textbox', { name: 'Name' })).toBeFocused()
  await page.keyboard.type('Sari Uji')
  await activate(page.getByRole('textbox', { name: 'Phone number', exact: true }))
  await page.keyboard.type('081200000099\n')
  await expect(heading(page, 'My cart')).toBeFocused()
  await activate(button(page, /^Continue to payment/))
  await activate(button(page, /^Self pick-up/))
  const methods = page.getByRole('radiogroup', { name: 'Payment method' })
  await activate(methods.getByRole('radio').first(), 'ArrowUp')
  await expect(methods.getByRole('radio', { name: /^Cash/ })).toBeChecked()
  await activate(button(page, /^Place order/))
  await expect(heading(page, 'Order placed')).toBeVisible()
})
