import type { Page } from '@playwright/test'
import { expect, test } from './support/fixtures.ts'
import { button, KEMANG, ready } from './support/steps.ts'

const cards = (page: Page) => page.locator('[part~=outlet-card]')

/** Counted in the page, where a call is seen as soon as it is made. */
async function countCalls(page: Page, pattern: RegExp) {
  const addresses = await page.evaluate(() => Reflect.get(window, 'calls') as string[])
  return addresses.filter((address) => pattern.test(address)).length
}

test.beforeEach(({ page }) =>
  page.addInitScript(() => {
    const [calls, send] = [[] as string[], fetch]
    Reflect.set(window, 'calls', calls)
    window.fetch = (address, options) => {
      calls.push(address instanceof Request ? address.url : String(address))
      return send(address, options)
    }
  }),
)

test('a list loads its next page within 150 px of its end', async ({ page, host }) => {
  await host('<store-catalog></store-catalog>')
  await ready(page)
  const stopShortBy = (pixels: number) =>
    page.locator('[data-more]').evaluate(async (end, gap) => {
      scrollBy(0, end.getBoundingClientRect().top - innerHeight - gap)
      for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame)
    }, pixels)

  await stopShortBy(155)
  expect(await countCalls(page, /page=2/)).toBe(0)
  await stopShortBy(145)
  await expect(cards(page)).toHaveCount(19)
})

test('other outlets are kept for five minutes, and searched after half a second', async ({ page, host }) => {
  const firstPages = () => countCalls(page, /outlet.*[?&]page=1(&|$)/)
  async function openOutlets() {
    await button(page, 'Kemang').click()
    await expect(cards(page).first()).toBeVisible()
  }
  async function reopenAfter(time: string) {
    await page.keyboard.press('Escape')
    await expect(page.getByRole('dialog')).toHaveCount(0)
    await page.clock.fastForward(time)
    await openOutlets()
  }
  await page.clock.install({ time: 0 })
  await host(KEMANG)
  await openOutlets()
  await reopenAfter('04:00')
  expect(await firstPages()).toBe(1)
  await reopenAfter('01:01')
  await expect.poll(firstPages).toBe(2)

  await page.clock.pauseAt(600_000)
  await page.getByRole('searchbox').fill('menteng')
  await page.clock.runFor(499)
  expect(await countCalls(page, /menteng/)).toBe(0)
  await page.clock.runFor(1)
  await expect(cards(page)).toHaveCount(1)
})
