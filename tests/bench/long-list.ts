import type { ElementHandle, Page } from 'playwright-core'
import { ETALASE_HOST, snippet, withBuiltServer } from './rig/built-server.ts'
import { type Figure, median, ratioFigure } from './rig/figures.ts'
import { withGateway } from './rig/gateway.ts'
import { type Phone, withPhone } from './rig/phone.ts'
import { MERCHANT_HOST, merchantSite, proxyTo } from './rig/sites.ts'
import { watchTap } from './rig/watch-tap.ts'

const SHORT = 20
const LONG = 1000
const TARGET = 2
const TAGS = ['store-app', 'store-catalog']
const TILE = '[part~=product-card]'
const CONTROLS = { 'add from a tile': 'button[aria-label^=Add]', 'open a product': 'a' }
/** Uncounted: the first taps fetch the product screen's code and show the cart bar. */
const WARM_UPS = 3
/** For animations and photos to finish, and so that two taps are never a double tap. */
const REST_MS = 300

interface List {
  phone: Phone
  /** The tile in the middle, which is the one tapped. */
  tile: ElementHandle<Element>
}

/** Times taps on a phone that has loaded 1,000 tiles against the same taps on one that has 20. */
export function measureLongList({ taps }: { taps: number }): Promise<Figure[]> {
  const embeds = TAGS.flatMap((tag) =>
    [SHORT, LONG].map((size) => [`${tag}-${size}`, snippet(tag, size)] as const),
  )
  return withBuiltServer([SHORT, LONG], (port) => {
    const sites = { [MERCHANT_HOST]: merchantSite(Object.fromEntries(embeds)), [ETALASE_HOST]: proxyTo(port) }
    return withGateway(sites, async (gateway) => {
      const figures = []
      for (const tag of TAGS) {
        const compared = withPhone(gateway, (one) =>
          withPhone(gateway, (other) => compare(tag, one, other, taps)),
        )
        figures.push(...(await compared))
      }
      return figures
    })
  })
}

async function compare(tag: string, one: Phone, other: Phone, taps: number): Promise<Figure[]> {
  const lists = { short: await loadList(one, tag, SHORT), long: await loadList(other, tag, LONG) }
  const figures = []
  for (const [action, control] of Object.entries(CONTROLS)) {
    const turns = []
    for (let turn = 0; turn < WARM_UPS + taps; turn++) {
      turns.push({ short: await timeTap(lists.short, control), long: await timeTap(lists.long, control) })
    }
    const short = median(turns.slice(WARM_UPS).map((turn) => turn.short))
    const long = median(turns.slice(WARM_UPS).map((turn) => turn.long))
    figures.push({ ...ratioFigure(`\`<${tag}>\`, ${action}`, long / short, long, short), limit: TARGET })
  }
  for (const error of new Set([...one.errors, ...other.errors])) console.log(`Console error: ${error}`)
  return figures
}

async function loadList(phone: Phone, tag: string, size: number): Promise<List> {
  const { page } = phone
  await page.goto(`https://${MERCHANT_HOST}/${tag}-${size}`)
  const tiles = page.locator(TILE)
  await tiles.first().waitFor()
  await phone.networkQuiet()
  for (let loaded = await tiles.count(); loaded < size; loaded = await tiles.count()) {
    await askForMore(page, tag)
    await tiles.nth(loaded).waitFor({ state: 'attached' })
  }
  const tile = await tiles.nth(size / 2).elementHandle()
  if (!tile) throw new Error('The list has no middle tile')
  return { phone, tile }
}

/** Scrolls to the end of the list, where an embedded one also waits for a tap. */
function askForMore(page: Page, tag: string): Promise<void> {
  return page.locator(tag).evaluate((element) => {
    const buttons = [...(element.shadowRoot?.querySelectorAll('button') ?? [])]
    const more = buttons.findLast((button) => button.textContent === 'Load more')
    more?.scrollIntoView({ block: 'center' })
    more?.click()
  })
}

async function timeTap({ phone: { page, slowCpu }, tile }: List, selector: string): Promise<number> {
  const control = await tile.waitForSelector(selector)
  await control.evaluate((element) => element.scrollIntoView({ block: 'center', behavior: 'instant' }))
  await page.waitForTimeout(REST_MS)
  const box = await control.boundingBox()
  if (!box) throw new Error(`The tile's ${selector} is not on screen`)
  await control.evaluate(watchTap)

  // Only during the tap, since a throttled page keeps a core busy even while it waits.
  await slowCpu(true)
  await page.touchscreen.tap(box.x + box.width / 2, box.y + box.height / 2)
  const elapsed = await page.evaluate(() => window.tapToPaint)
  await slowCpu(false)

  if (selector === 'a') await page.goBack()
  return elapsed
}
