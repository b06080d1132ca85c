import { placeButton } from '../support/carts.ts'
import { field } from '../support/members.ts'
import { sheet } from '../support/order-detail.ts'
import { newShopper } from '../support/shoppers.ts'
import {
  button,
  cartBar,
  choosePickUpAndCash,
  heading,
  KEMANG,
  link,
  placeOrder,
  ready,
} from '../support/steps.ts'
import { expect, test } from './support/gallery.ts'

const MEDDLING = `<base href="/elsewhere/" target="_blank"><script>
  window.define = Object.assign(() => { throw new Error('Mismatched anonymous define()') }, { amd: {} })
  window.require = window.React = window.L = () => { throw new Error('The host’s own') }
  {
    const original = fetch
    window.fetch = (url, init) => {
      const headers = new Headers(init?.headers)
      headers.set('x-csrf-token', 'host')
      return original(url, { ...init, headers })
    }
    for (const type of [Array, String, Function, Number]) type.prototype.each = function () {}
    const cancel = (event) => event.target.matches('input, textarea') || event.preventDefault()
    for (const name of ['keydown', 'keypress', 'click']) document.addEventListener(name, cancel)
    document.addEventListener('submit', () => { throw new Error('The host’s form was sent') }, true)
  }
</script>`

test('AMD, a wrapped fetch, added prototypes, a base, a form around it, and handlers that cancel every key and click stop no purchase', async ({
  page,
  site,
}) => {
  const address = await site.open(`<form action="/sent">${KEMANG}</form>`, {
    at: '/menu?a=1',
    head: MEDDLING,
  })
  await ready(page)
  await expect
    .poll(() => link(page, 'Kopi Susu Gula Aren').evaluate((anchor: HTMLAnchorElement) => anchor.href))
    .toContain(`${address}#/detail/product/`)
  await link(page, 'Kopi Susu Gula Aren').click()
  await page.getByRole('radio', { name: /^Large/ }).check()
  const note = page.getByRole('textbox', { name: /^Note/ })
  await note.pressSequentially('s / k')
  await expect(note).toHaveValue('s / k')
  await button(page, 'Buy now').press('Space')

  await page.getByRole('textbox', { name: 'Name' }).pressSequentially('Sari')
  await page.keyboard.press('Enter')
  await page.keyboard.type('0812-0000-0099')
  await choosePickUpAndCash(page)
  const socket = page.waitForRequest(/\/live\/orders/)
  await placeOrder(page)
  await socket
  await page.keyboard.press('Escape')
  await expect(page.getByRole('dialog')).toHaveCount(0)
})

test('a link around the element is not followed, a click inside a sheet leaves it open, and one outside closes it', async ({
  page,
  site,
}) => {
  await site.open(`<a href="/promo">${KEMANG}</a>`, {
    head: '<script>navigation.onnavigate = (event) => { if (!event.destination.sameDocument) document.title = "Left" }</script>',
  })
  await ready(page)
  await button(page, 'Add Es Kopi Kelapa').click()
  await cartBar(page).click()
  await field(page, 'Name').click()
  await heading(page, 'My cart').click()
  await placeButton(page).click()
  await expect(field(page, 'Name')).toHaveAttribute('aria-invalid', 'true')
  await page.mouse.click(195, 10)
  await expect(page.getByRole('dialog')).toHaveCount(0)
  await link(page, 'Kopi Susu Gula Aren').click()
  await page.getByRole('radio', { name: /^Large/ }).check()
})

test('a long sheet holds the focus, and scrolls although the host takes over the wheel', async ({
  page,
  site,
  request,
  demo,
}) => {
  await (await newShopper(request, demo, 'member')).signIn(page)
  const head = `<script>addEventListener('wheel', (event) => event.preventDefault(), { passive: false })</script>`
  await site.open(`<button>Before</button>${KEMANG}<button>After</button>`, { head })
  await button(page, 'Add Es Kopi Kelapa').click()
  await cartBar(page).click()
  await button(page.getByRole('dialog'), /voucher/i)
    .first()
    .click()
  const rows = sheet(page, 'Vouchers').getByRole('listitem')
  await expect(rows).toHaveCount(20)
  await rows.first().hover()
  // Firefox scrolls at most one screen for each turn.
  for (let turns = 0; turns < 6; turns++) await page.mouse.wheel(0, 600)
  await expect(rows.nth(19)).toBeInViewport()
  for (let presses = 0; presses < 30; presses++) {
    await page.keyboard.press('Tab')
    expect(await page.evaluate(() => document.activeElement?.tagName)).not.toBe('BUTTON')
  }
})

test('a password manager finds one form with its tokens, and what it fills in is sent', async ({
  page,
  site,
}) => {
  await site.open('<store-account outlet="kemang"></store-account>', { at: '/#/login' })
  // Some managers set values and fire no event at all.
  await page.locator('form').evaluate((form: HTMLFormElement) => {
    form.querySelector<HTMLInputElement>('[autocomplete=username]')!.value = 'member@demo.example'
    form.querySelector<HTMLInputElement>('[autocomplete=current-password][type=password]')!.value =
      'etalase-demo'
    form.requestSubmit()
  })
  await expect(page.getByText('0812-0000-0050')).toBeVisible()
})
