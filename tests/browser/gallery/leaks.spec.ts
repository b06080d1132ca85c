import type { Page } from '@playwright/test'
import { accountNumber } from '../support/paying.ts'
import { newShopper, PAY_BY } from '../support/shoppers.ts'
import { button, KEMANG, link, ready } from '../support/steps.ts'
import { expect, test } from './support/gallery.ts'
import { trackLeftovers } from './support/leftovers.ts'

test('removed elements leave no timer, socket, observer or listener', async ({
  page,
  site,
  demo,
  request,
}) => {
  const shopper = await newShopper(request, demo)
  const order = await shopper.order({ payment: PAY_BY.transfer })
  await shopper.signIn(page)
  await page.addInitScript(trackLeftovers)
  const held = () => page.evaluate(() => Reflect.get(window, Symbol.for('held'))())
  await site.open(`<main><store-cart></store-cart><store-account></store-account>${KEMANG}
    <store-order token="${order.tracking_token}"></store-order></main>`)
  await ready(page, 4)
  await button(page, 'Add Es Kopi Kelapa').click()
  await link(page, 'Kopi Susu Gula Aren').click()
  await page.evaluate((id) => (location.hash = `#/account/order/${id}/va_payment`), order.id)
  await expect(accountNumber(page)).toBeVisible()
  await expect
    .poll(held)
    .toEqual(
      expect.arrayContaining([
        'socket',
        'ResizeObserver',
        expect.stringMatching(/^interval/),
        expect.stringMatching(/^listener/),
      ]),
    )

  await page.locator('main').evaluate((main) => main.remove())
  // Sooner than any poll or ping would have run out by itself.
  await expect
    .poll(async () => (await held()).filter((what: string) => !/^timeout (\d{1,3}|1000)$/.test(what)))
    .toEqual([])
  await expect.poll(held).toEqual([])
})

/** Each cycle adds a menu and a cart, waits until both respond, and removes them. */
const cycle = (page: Page, times: number) =>
  page.evaluate(async (count) => {
    for (let done = 0; done < count; done++) {
      const box = document.createElement('div')
      box.innerHTML = '<store-catalog outlet="kemang" q="kelapa"></store-catalog><store-cart></store-cart>'
      document.body.append(box)
      const responds = (element: Element) => new Promise((is) => element.addEventListener('store-ready', is))
      await Promise.all([...box.children].map(responds))
      box.remove()
    }
    // The fixture's own record of events.
    Reflect.get(window, Symbol.for('heard')).length = 0
  }, times)

test('200 mount cycles leave the heap flat', { tag: '@chromium' }, async ({ page, context, site }) => {
  test.slow()
  await site.open('<store-cart display="button"></store-cart>')
  const devtools = await context.newCDPSession(page)
  async function measure() {
    // Nano Stores lets go of a store a second after its last listener. This runs after that.
    await page.evaluate(() => new Promise((done) => setTimeout(done, 1001)))
    for (let passes = 0; passes < 2; passes++) await devtools.send('HeapProfiler.collectGarbage')
    const { nodes, jsEventListeners } = await devtools.send('Memory.getDOMCounters')
    return { nodes, jsEventListeners, bytes: (await devtools.send('Runtime.getHeapUsage')).usedSize }
  }

  // The engine goes on compiling through the first cycles.
  await cycle(page, 100)
  const before = await measure()
  await cycle(page, 100)
  const after = await measure()
  expect(after.nodes).toBeLessThanOrEqual(before.nodes)
  expect(after.jsEventListeners).toBeLessThanOrEqual(before.jsEventListeners)
  expect((after.bytes - before.bytes) / 100, 'bytes kept by each cycle').toBeLessThan(3000)
})
