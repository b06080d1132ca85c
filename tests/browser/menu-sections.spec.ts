import type { Locator, Page } from '@playwright/test'
import { expect, test } from './support/fixtures.ts'
import { newShopper } from './support/shoppers.ts'
import {
  button,
  cartBar,
  heading,
  holdBack,
  KEMANG,
  link,
  ready,
  tile,
  tiles,
  toast,
} from './support/steps.ts'
import { violationsOn } from './support/violations.ts'

const rail = (page: Page) => page.getByRole('navigation', { name: 'Menu sections' })
const current = (page: Page) => rail(page).locator('[aria-current]')
const cartLines = (page: Page) =>
  page.locator('store-catalog').evaluate((element) => Reflect.get(element, 'cart').lines)

async function expectUnderRail(page: Page, title: Locator) {
  await expect(title).toBeFocused()
  const gap = async () => {
    const [bar, box] = await Promise.all([rail(page).boundingBox(), title.boundingBox()])
    return Math.round(box!.y - bar!.y - bar!.height)
  }
  await expect.poll(gap).toBe(12)
}

test('the rail follows the scroll, and jumps to a section that has not loaded yet', async ({
  page,
  host,
}) => {
  await host(`${KEMANG}<footer>Footer</footer>`)
  await ready(page)
  await expect(current(page)).toHaveText('Combos')
  await heading(page, 'Espresso').evaluate((title) => scrollBy(0, title.getBoundingClientRect().top - 60))
  await expect(current(page)).toHaveText('Espresso')
  await expect(current(page)).toBeInViewport({ ratio: 1 })

  await link(rail(page), 'Makan Berat').press('Enter')
  await expectUnderRail(page, heading(page, 'Makan Berat'))
  await expect(current(page)).toHaveText('Makan Berat')
  await expect(heading(page, 'Combos')).toBeAttached()
  expect(new URL(page.url()).hash).toBe('')
  await page.keyboard.press('Tab')
  await expect(link(page, 'Nasi Goreng Kampung')).toBeFocused()

  await link(rail(page), 'Kopi Susu').click()
  await expectUnderRail(page, heading(page, 'Kopi Susu'))
})

test('in a narrow box that scrolls, the rail moves the box and never the page', async ({ page, host }) => {
  await host(
    `<style>aside{width:320px;height:500px;margin:200px 0 2000px;overflow:auto;--store-sticky-top:20px}</style><aside>${KEMANG}</aside>`,
  )
  await ready(page)
  await link(rail(page), 'Kopi Susu').click()
  await expectUnderRail(page, heading(page, 'Kopi Susu'))
  await page.locator('aside').evaluate((box) => box.scrollBy(0, 1300))
  await expect(current(page)).toHaveText('Espresso')
  await expect(current(page)).toBeInViewport({ ratio: 1 })
  expect(await page.evaluate(() => [scrollX, scrollY])).toEqual([0, 0])
  expect(await page.locator('aside').evaluate((box) => box.scrollWidth - box.clientWidth)).toBe(0)
})

test('a section far down a long menu costs one page, and the menu goes on from there', async ({
  page,
  host,
}) => {
  await page.route(/first-screen/, (route) => route.abort())
  await page.route(/\/productsection\?/, async (route) => {
    const response = await route.fetch()
    const json = await response.json()
    for (const section of json.data) section.offset *= 100
    await route.fulfill({ response, json })
  })
  await host(KEMANG)
  await expect(tile(page, 'Es Kopi Kelapa')).toBeVisible()
  const pages: string[] = []
  page.on('request', (request) => /\/product\?/.test(request.url()) && pages.push(request.url()))
  await link(rail(page), 'Roti').click()
  await expectUnderRail(page, heading(page, 'Roti'))
  await expect(page.getByRole('heading', { level: 3 })).toContainText(['Roti', 'Kue', 'Makan Berat'])
  await expect(tiles(page)).toHaveCount(20)
  expect(pages).toHaveLength(1)

  await link(rail(page), 'Combos').click()
  await expectUnderRail(page, heading(page, 'Combos'))
  await page.goBack()
  await expect(current(page)).toHaveText('Roti')
  await link(page, 'Show the whole menu').click()
  await expect(heading(page, 'Combos')).toBeVisible()
})

test('a tile counts up and down, from its minimum, and a double tap on its last unit opens nothing', async ({
  page,
  host,
}) => {
  await host('<store-catalog outlet="kemang" q="donat kampung"></store-catalog>')
  await ready(page)
  await button(page, 'Add Donat Kampung').dblclick()
  await expect(page.locator('[part~=tile-stepper]')).toHaveText('4')
  await button(page, 'One less Donat Kampung').click()
  expect(await cartLines(page)).toMatchObject([{ quantity: 3 }])
  await button(page, 'One less Donat Kampung').dblclick()
  await expect(cartBar(page)).toHaveCount(0)
  await expect(link(page, 'Donat Kampung')).toBeFocused()

  await button(page, 'Add Donat Kampung').click({ clickCount: 11 })
  await expect(toast(page)).toHaveText('The maximum purchase quantity is 12.')
  expect(await cartLines(page)).toMatchObject([{ quantity: 12 }])
})

test('the tile of a product with choices asks which line is meant', async ({ page, host }) => {
  const name = 'Kopi Susu Gula Aren'
  const sheet = page.getByRole('dialog', { name })
  await host(KEMANG)
  await link(page, name).click()
  await button(page, /^Add 1/).click()
  await button(page, 'Back').click()
  await button(page, `Add ${name}, 1 in your cart`).click()
  await button(sheet, 'One more Regular').click()
  await link(sheet, 'Add with other choices').click()
  await page.getByRole('radio', { name: /^Large/ }).check()
  await button(page, /^Add 1/).click()
  await button(page, 'Back').click()

  await button(page, `One less ${name}`).click()
  await button(sheet, 'One less Large').click()
  await button(sheet, 'Done').click()
  await button(page, `One less ${name}`).click()
  expect(await cartLines(page)).toMatchObject([{ variantName: 'Regular', quantity: 1 }])
})

test('a section without photos is a list, and one without among photos is a card of words', async ({
  page,
  host,
}) => {
  await page.route(/first-screen/, (route) => route.abort())
  await page.route(/\/product\?/, async (route) => {
    const response = await route.fetch()
    const json = await response.json()
    for (const product of json.data)
      if (product.klasifikasi === 'Espresso' || product.name === 'Es Kopi Kelapa') product.all_photos = []
    await route.fulfill({ response, json })
  })
  await host(KEMANG)
  const widthOf = async (name: string) => (await tile(page, name).boundingBox())!.width
  await expect(tile(page, 'Es Kopi Kelapa')).toBeVisible()
  expect(await widthOf('Es Kopi Kelapa')).toBe(await widthOf('Kopi Susu Pandan'))
  expect(await widthOf('Americano')).toBe(await widthOf('Paket Sarapan'))
  await expect(tile(page, 'Es Kopi Kelapa').or(tile(page, 'Americano')).locator('picture')).toHaveCount(0)
  await button(page, 'Add Es Kopi Kelapa').click()
  await page.setViewportSize({ width: 390, height: 4000 })
  expect(await violationsOn(page)).toEqual([])
})

test('a returning shopper is offered their last order at today’s price, and nothing moves for it', async ({
  page,
  host,
  request,
  demo,
}) => {
  const shopper = await newShopper(request, demo)
  await shopper.move(await shopper.order(), 'accept', 'ready', 'hand_over', 'complete')
  await shopper.signIn(page)
  await page.route(/\/product\/\d+\?/, async (route) => {
    const response = await route.fetch()
    const json = await response.json()
    json.data.variants[0].sell_price = 30_000
    await route.fulfill({ response, json })
  })
  const release = await holdBack(page, /\/selfsalesorder\?/)
  await host(`<style>store-catalog:not(:defined){display:block;min-height:100vh}</style>${KEMANG}`)
  await ready(page)
  release()
  const again = button(page, /^Order again 2× Es Kopi Kelapa Rp.60\.000$/)
  await expect(again).toBeInViewport()
  const shifts = await page.evaluate(async () => {
    for (let frames = 0; frames < 3; frames++) await new Promise(requestAnimationFrame)
    const observer = new PerformanceObserver(() => {})
    observer.observe({ type: 'layout-shift', buffered: true })
    return observer.takeRecords().length
  })
  expect(shifts).toBe(0)
  await again.click()
  await expect(page.locator('[part~=cart-line]')).toHaveText([/Es Kopi Kelapa/])
  expect(await cartLines(page)).toMatchObject([{ quantity: 2 }])
  await expect(again).toHaveCount(0)
})

test('the cart suggests what the owner picked, and a double tap adds one of them', async ({ page, host }) => {
  await host(KEMANG)
  await link(rail(page), 'Makan Berat').click()
  await link(page, 'Burger Rendang').click()
  await button(page, 'Buy now').click()
  const suggestions = page.locator('[part~=suggestion]')
  await expect(suggestions).toHaveText([/^Kentang Goreng/, /^Soda Nanas/, /^Es Teh Lemon Madu/])
  await button(page, 'Add Soda Nanas to this order').dblclick()
  await expect(suggestions).toHaveText([/^Kentang Goreng/, /^Es Teh Lemon Madu/])
  expect(await cartLines(page)).toMatchObject([
    { name: 'Burger Rendang' },
    { name: 'Soda Nanas', quantity: 1 },
  ])
})
