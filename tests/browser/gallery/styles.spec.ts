import type { Locator, Page } from '@playwright/test'
import {
  button,
  cartBar,
  choosePickUpAndCash,
  giveContact,
  KEMANG,
  link,
  placeOrder,
  ready,
  tile,
} from '../support/steps.ts'
import { expect, test } from './support/gallery.ts'

const INHERITED = {
  color: 'red',
  'font-size': '40px',
  'font-style': 'italic',
  'font-weight': '900',
  'font-variant': 'small-caps',
  'line-height': '3',
  'letter-spacing': '4px',
  'word-spacing': '9px',
  'text-align': 'right',
  'text-indent': '30px',
  'text-shadow': '2px 2px blue',
  'text-transform': 'uppercase',
  'white-space': 'nowrap',
  'word-break': 'break-all',
  '-webkit-text-fill-color': 'lime',
  direction: 'rtl',
  cursor: 'wait',
  fill: 'red',
}

const HOSTILE_CSS = `
  html { font-size: 62.5% !important; --text: red; --surface: black; --radius: 0; --s4: 90px; --gutter: 70px }
  * { all: unset; box-sizing: content-box !important }
  head { display: none } html, body { display: block }
  body * { ${Object.entries(INHERITED)
    .map(([name, value]) => `${name}: ${value} !important;`)
    .join('')} }
  div, button, a, img, input, ul, li, h2, p, form, svg { display: none !important }
  dialog, dialog::backdrop, [popover] { position: static !important; opacity: 0 !important }`

/** The size, place and text style of everything inside. */
const looksOf = (part: Locator) =>
  part.evaluate(
    async (outer, names) => {
      await Promise.all(outer.getAnimations({ subtree: true }).map((animation) => animation.finished))
      return [outer, ...outer.querySelectorAll('*:not(svg *, img)')].map((element) => {
        const { x, width, height } = element.getBoundingClientRect()
        const style = getComputedStyle(element)
        return [
          element.className,
          x,
          width,
          height,
          ...names.map((name) => style.getPropertyValue(name)),
        ].join()
      })
    },
    [...Object.keys(INHERITED), 'background-color', 'border-radius', 'opacity'],
  )

async function looksOfMenuAndForm(page: Page) {
  await ready(page)
  await expect(button(page, 'Clear filter: “kelapa”')).toBeVisible()
  const menu = await looksOf(tile(page, 'Es Kopi Kelapa'))
  await cartBar(page).click()
  await link(page, 'Log in').click()
  await expect(button(page, 'Forgot password?')).toBeVisible()
  await page.mouse.move(0, 0)
  return { menu, form: await looksOf(page.getByRole('dialog')) }
}

test('resets, important rules, right-to-left text, a 10 px root, quirks mode and an old encoding change nothing inside', async ({
  page,
  site,
}) => {
  const shop = '<store-catalog outlet="kemang" q="kelapa"></store-catalog>'
  const font =
    '<style>html { font-family: sans-serif !important; scrollbar-width: none } body { margin: 0 }</style>'
  await site.open(shop)
  await ready(page)
  await button(page, 'Add Es Kopi Kelapa').click()
  await expect(cartBar(page)).toBeVisible()
  await site.open(shop, { at: '/plain', head: font })
  const plain = await looksOfMenuAndForm(page)

  await site.open(shop, { at: '/old', head: `<style>${HOSTILE_CSS}</style>${font}`, legacy: true })
  expect(await page.evaluate(() => [document.compatMode, document.characterSet])).toEqual([
    'BackCompat',
    'windows-1252',
  ])
  expect(await looksOfMenuAndForm(page)).toEqual(plain)
})

test('a 320 px column in a hidden tab, which clips and is transformed, holds the menu and does not hold its sheets', async ({
  page,
  site,
}) => {
  await page.setViewportSize({ width: 1280, height: 800 })
  const head = '<style>aside { width: 320px; transform: scale(1); overflow: hidden; contain: paint }</style>'
  await site.open(`<details><summary>Menu</summary><aside>${KEMANG}</aside></details>`, { head })
  await ready(page)
  await page.getByText('Menu', { exact: true }).first().click()
  const overflow = () => page.locator('aside').evaluate((column) => column.scrollWidth - column.clientWidth)
  await expect(tile(page, 'Es Kopi Kelapa').locator('img')).toBeVisible()
  expect(await overflow()).toBe(0)

  await link(page, 'Kopi Susu Gula Aren').click()
  await page.getByRole('radio', { name: /^Large/ }).check()
  expect(await overflow()).toBe(0)
  await button(page, 'Buy now').click()
  await giveContact(page)
  await choosePickUpAndCash(page)
  await expect(button(page, /^Place order/)).toBeInViewport({ ratio: 1 })
  const { x, width } = (await page.getByRole('dialog').boundingBox())!
  expect(x).toBeGreaterThan(320)
  expect(width).toBe(540)
  await placeOrder(page)
})
