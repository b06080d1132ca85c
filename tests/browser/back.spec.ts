import type { Page } from '@playwright/test'
import { expect, test } from './support/fixtures.ts'
import {
  button,
  heading,
  KEMANG,
  link,
  placeOrder,
  reachPayment,
  ready,
  tile,
  topSheet,
} from './support/steps.ts'

const COFFEE = 'Kopi Susu Gula Aren'

const sheets = (page: Page) => page.locator('dialog[open]')

/** How many of this site's entries Back would still pass. */
const expectBehind = (page: Page, count: number) =>
  expect.poll(() => page.evaluate(() => navigation.currentEntry.index)).toBe(count)

for (const place of ['the hosted page', 'a host’s page']) {
  test(`on ${place}, Back closes a sheet, and no way of leaving one costs a press`, async ({
    page,
    host,
    demo,
  }) => {
    if (place === 'the hosted page') await page.goto(`${demo.shop}/s/demo/?outlet=kemang`)
    else await host(KEMANG, { at: '/#promo' })
    await ready(page)
    const start = page.url()
    async function openSearch() {
      await button(page, 'Search the menu').click()
      await expect(sheets(page)).toHaveCount(1)
      await expectBehind(page, 1)
    }

    for (const leave of [
      () => page.goBack(),
      () => button(topSheet(page), 'Close').click(),
      () => page.keyboard.press('Escape'),
      () => page.reload().then(() => ready(page)),
    ]) {
      await openSearch()
      await leave()
      await expect(sheets(page)).toHaveCount(0)
      await expectBehind(page, 0)
    }
    await page.goForward()
    await expectBehind(page, 0)

    await openSearch()
    await page.getByRole('searchbox').fill('kopisusugula')
    await link(topSheet(page), new RegExp(`^${COFFEE}`)).click()
    await expect(heading(page, COFFEE)).toBeVisible()
    await expectBehind(page, 1)
    // The screen's own arrow goes back too, so Back does not lead to the product again.
    await button(page, 'Back').click()
    await expect(tile(page, COFFEE)).toBeVisible()
    await expectBehind(page, 0)
    await expect(page).toHaveURL(start)
  })
}

test('sheets close one at a time or all together, and the outlet search finds the current outlet', async ({
  page,
  host,
}) => {
  await host(KEMANG)
  await link(page, COFFEE).click()
  await button(page, /^Add 1/).click()
  await page.goBack()
  await button(page, 'Kemang').click()
  await page.getByRole('searchbox').fill('kemang')
  await expect(button(topSheet(page), /^Kemang/)).toBeVisible()
  await page.getByRole('searchbox').fill('tebet')

  await button(page, /^Tebet/).click()
  await expect(sheets(page)).toHaveCount(2)
  await page.goBack()
  await expect(sheets(page)).toHaveCount(1)
  await button(page, /^Tebet/).click()
  await expectBehind(page, 2)
  await topSheet(page).getByRole('button').last().click()
  await expect(heading(page, 'Tebet')).toBeVisible()
  await expectBehind(page, 0)
})

test('Back passes over a redirect that would only lead here again', async ({ page, host }) => {
  const origin = await host('<store-app></store-app>')
  await ready(page)
  // With no outlet yet, both entries are the outlet choice, and choosing moves only the second on.
  for (const path of ['/branch-store?redirect=about&from=ad', '/about'])
    await page.locator('store-app').evaluate((app, to) => app.navigate(to), path)
  await button(page, /^Kemang/).click()
  await expect(page).toHaveURL(`${origin}/#/about`)
  await expectBehind(page, 2)
  await page.goBack()
  await expect(page).toHaveURL(`${origin}/`)
  await expect(tile(page, COFFEE)).toBeVisible()
})

test('Back from a placed order never returns to it', async ({ page, demo }) => {
  await page.goto(`${demo.shop}/s/demo/?outlet=kemang`)
  await reachPayment(page)
  await placeOrder(page)
  await page.goBack()
  await expect(tile(page, COFFEE)).toBeVisible()
  await expectBehind(page, 0)
})

test('a host that follows a sheet’s link itself gets to its page', async ({ page, host }) => {
  const script = `<script>addEventListener('store-navigate', (event) => {
    event.preventDefault()
    location.assign('/?ours')
  })</script>`
  const origin = await host(script + KEMANG)
  await button(page, 'Kemang').click()
  await link(topSheet(page), 'About').click()
  await expect(page).toHaveURL(`${origin}/?ours`)
})

test('under memory routing a sheet adds nothing to the history', async ({ page, host }) => {
  await host('<store-catalog outlet="kemang" routing="memory"></store-catalog>')
  await button(page, 'Search the menu').click()
  await expect(page.locator('dialog:modal')).toHaveCount(1)
  expect(await page.evaluate(() => [history.state, navigation.entries().length])).toEqual([null, 1])
})
