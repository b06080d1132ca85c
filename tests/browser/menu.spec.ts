import { expect, test } from './support/fixtures.ts'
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

const APP = '<store-app outlet="kemang"></store-app>'

test.use({ contextOptions: { reducedMotion: 'no-preference' } })

test('combos come first, then products by group, each tile with its facts', async ({ page, host }) => {
  await host(KEMANG)
  await expect(page.getByRole('heading', { level: 3 })).toContainText(['Combos', 'Kopi Susu', 'Espresso'])
  await expect(link(page, 'Kopi Susu Gula Aren')).toBeInViewport({ ratio: 1 })
  await expect(tile(page, 'Kopi Susu Pandan')).toHaveText(/Rp.22\.000.*Rp.28\.000.*Sale.*sold.*-21%/)
  await expect(tile(page, 'Kopi Susu Pisang')).toContainText('Out of stock')
  await expect(tile(page, 'Kopi Susu Pisang').getByRole('button')).toHaveCount(0)
  await expect(tile(page, 'Kopi Susu Gula Aren').locator('img')).toHaveAttribute(
    'srcset',
    /-160\.webp 160w.*-960\.webp 960w/,
  )
})

test('a photo that fails leaves a placeholder of the same size', async ({ page, host }) => {
  await page.route(/\/img\//, (route) => route.abort())
  await host(KEMANG)
  const picture = tile(page, 'Kopi Susu Gula Aren').locator('picture')
  await expect(picture.locator('svg')).toBeVisible()
  const box = await picture.boundingBox()
  expect(box!.height).toBeCloseTo(box!.width)
})

test('one tap adds a plain product, up to its stock and within its limits', async ({ page, host }) => {
  await host(KEMANG)
  await expect(cartBar(page)).toHaveCount(0)
  await ready(page)
  for (let taps = 0; taps < 4; taps++) await button(page, /^Add Es Kopi Alpukat/).click()
  await expect(toast(page)).toHaveText('Stock is not enough: no more Es Kopi Alpukat is available.')
  await expect(tile(page, 'Es Kopi Alpukat')).toContainText('Out of stock')
  await expect(cartBar(page)).toHaveText(/3 items Rp.96\.000/)

  await page.evaluate(() => (location.hash = '#/?q=donat kampung'))
  await button(page, 'Add Donat Kampung').click()
  await expect(button(page, 'Add Donat Kampung, 3 in your cart')).toBeVisible()
})

test('the grid has two to six columns, and the list one or two', async ({ page, host }) => {
  await host(APP)
  const columns = () =>
    tile(page, 'Kopi Susu Gula Aren').evaluate(
      (item) => getComputedStyle(item.parentElement!).gridTemplateColumns.split(' ').length,
    )
  await ready(page)
  for (const [width, grid, list] of [
    [320, 2, 1],
    [800, 4, 2],
    [1280, 6, 2],
  ] as const) {
    await page.setViewportSize({ width, height: 800 })
    await expect.poll(columns).toBe(grid)
    await button(page, 'Show as a list').click()
    await expect.poll(columns).toBe(list)
    await button(page, 'Show as a grid').click()
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(width)
  }
})

test('search suggests despite a typo, and leads to a product or to results', async ({ page, host }) => {
  await host(KEMANG)
  await button(page, 'Search the menu').click()
  const search = page.getByRole('searchbox')
  await expect(search).toBeFocused()
  await search.fill('KÓPI sussu')
  await link(page.getByRole('dialog'), /^Kopi Susu Pandan/).click()
  await expect(heading(page, 'Kopi Susu Pandan')).toBeVisible()

  await page.goBack()
  await button(page, 'Search the menu').click()
  await search.fill('sarapan')
  await search.press('Enter')
  await expect(tiles(page).first()).toContainText('Paket Sarapan')
  await button(page, 'Search the menu').click()
  await search.fill('xyzzy')
  await search.press('Enter')
  await expect(heading(page, 'Product not found')).toBeVisible()
  await button(page, 'Clear filter: “xyzzy”').click()
  await expect(tile(page, 'Kopi Susu Gula Aren')).toBeVisible()
})

test('a slow reply to an earlier search never replaces a newer one', async ({ page, host }) => {
  const release = await holdBack(page, /\/product\?.*=pandan/)
  await host(KEMANG)
  await ready(page)
  const slow = page.waitForRequest(/\/product\?.*=pandan/)
  await page.evaluate(() => (location.hash = '#/?q=pandan'))
  const request = await slow
  await page.evaluate(() => (location.hash = '#/?q=alpukat'))
  await expect(tile(page, 'Es Kopi Alpukat')).toBeVisible()
  release()
  await (await request.response())!.finished()
  await button(page, 'Show as a list').click()
  await expect(tile(page, 'Es Kopi Alpukat')).toBeVisible()
  await expect(tile(page, 'Kopi Susu Pandan')).toHaveCount(0)
})

test('a category includes the ones under it, hides combos, and can be reset', async ({ page, host }) => {
  await host(KEMANG)
  await button(page, 'Category').click()
  await expect(page.getByRole('radiogroup')).toHaveCSS('max-height', '460px')
  await page.getByRole('radio', { name: 'Roti & Kue' }).check()
  await button(page, 'Apply').click()
  await expect(page.getByRole('heading', { level: 3 })).toHaveText(['Roti', 'Kue'])
  await expect(button(page, 'Clear filter: Roti & Kue')).toBeVisible()
  await button(page, 'Category').click()
  await button(page, 'Reset').click()
  await expect(heading(page, 'Combos')).toBeVisible()
})

test('a special shows only its products', async ({ page, host }) => {
  await host(KEMANG)
  await ready(page)
  await tiles(page).nth(12).scrollIntoViewIfNeeded()
  await expect(button(page, 'Category')).toBeInViewport()
  await button(page, 'Specials').click()
  await expect(page.getByRole('radio')).toHaveCount(6)
  await page.getByRole('radio', { name: 'Preorder' }).check()
  await button(page, 'Apply').click()
  await expect(tiles(page).filter({ hasNotText: 'Preorder' })).toHaveText([
    /Kue Ulang Tahun.*Order 2 days ahead/,
  ])
})

test('an embedded menu stops at “Load more”, so the host’s footer can be reached', async ({ page, host }) => {
  await host(`${KEMANG}<footer>Footer</footer>`)
  await ready(page)
  for (const count of [42, 62]) {
    await button(page, 'Load more').scrollIntoViewIfNeeded()
    await expect(tiles(page)).toHaveCount(count)
  }
  await page.getByText('Footer').scrollIntoViewIfNeeded()
  await button(page, 'Load more').click()
  await expect(tiles(page)).toHaveCount(65)
  await expect(button(page, 'Load more')).toHaveCount(0)
})

for (const way of ['the back arrow', 'the browser’s Back', 'a reload and the back arrow']) {
  test(`returning by ${way} restores the pages and the place`, async ({ page, host }) => {
    await host(APP)
    await ready(page)
    await button(page, 'Load more').scrollIntoViewIfNeeded()
    await expect(tiles(page)).toHaveCount(42)
    const name = await tiles(page).nth(30).getByRole('link').innerText()
    const target = tile(page, name).getByRole('link')
    await target.evaluate((element) => element.scrollIntoView({ block: 'center' }))
    const { y } = (await target.boundingBox())!
    await target.click()
    await expect(heading(page, name)).toBeInViewport()

    const sendSecondPage = await holdBack(page, /\/product\?.*page=2(&|$)/)
    // If this code came before the first page, it would have both pages loaded and shown as one.
    const sendWayfinding = await holdBack(page, /\/assets\/wayfinding-/)
    if (way.includes('reload')) await page.reload()
    if (way.includes('arrow')) await button(page, 'Back').click()
    else await page.goBack()
    // After a reload, the second page adds tiles to a section whose height the browser has already noted.
    await expect(page.locator('ul[data-measured]').first()).toBeAttached()
    await expect(page.locator('section > ul:not([data-measured])')).toHaveCount(0)
    sendWayfinding()
    sendSecondPage()
    await expect(target).toBeFocused()
    await expect.poll(async () => Math.abs((await target.boundingBox())!.y - y)).toBeLessThan(2)
  })
}

test('a failed page keeps the tiles so far, and Retry goes on', async ({ page, host }) => {
  await page.route(/\/product\?.*page=2(&|$)/, (route) => route.abort())
  await host(APP)
  await ready(page)
  await button(page, 'Load more').scrollIntoViewIfNeeded()
  await expect(page.getByRole('alert')).toContainText('cannot be reached')
  await expect(tiles(page)).toHaveCount(22)
  await page.unrouteAll()
  await button(page, 'Retry').click()
  await expect(tiles(page).nth(41)).toBeVisible()
})

test('a list that fails offline is an error, not “not found”, and loads once back online', async ({
  page,
  host,
  context,
}) => {
  await host(KEMANG)
  await ready(page)
  await context.setOffline(true)
  await page.evaluate(() => (location.hash = '#/?q=pandan'))
  await expect(page.getByRole('alert')).toContainText('You are offline')
  await expect(button(page, 'Retry')).toBeVisible()
  await context.setOffline(false)
  await expect(tile(page, 'Kopi Susu Pandan')).toBeVisible()
})

test('a new search looks beyond the filter in force, as its suggestions do', async ({ page, host }) => {
  await host(KEMANG, { at: '/#/?special_type=preorder' })
  await button(page, 'Search the menu').click()
  await page.getByRole('searchbox').fill('pandan')
  await page.keyboard.press('Enter')
  await expect(tile(page, 'Kopi Susu Pandan')).toBeVisible()
})

test('a menu that has grown old is loaded again when the shopper comes back to it', async ({
  page,
  host,
}) => {
  await page.clock.install()
  await host(KEMANG)
  await link(page, 'Kopi Susu Gula Aren').click()
  await expect(heading(page, 'Kopi Susu Gula Aren')).toBeVisible()
  await page.route(/\/product\?/, async (route) => {
    const response = await route.fetch()
    await route.fulfill({ response, body: (await response.text()).replace('Es Kopi Kelapa', 'Es Kopi Baru') })
  })
  await page.clock.fastForward('00:31')
  await button(page, 'Back').click()
  await expect(tile(page, 'Es Kopi Baru')).toBeVisible()
})

test('returning from the cart keeps the place in the menu', async ({ page, host }) => {
  await host(APP)
  await ready(page)
  await button(page, 'Add Es Kopi Kelapa').click()
  await page.evaluate(() => scrollTo(0, 1500))
  await cartBar(page).click()
  await button(page, 'Back').click()
  await expect.poll(() => page.evaluate(() => scrollY)).toBe(1500)
})
