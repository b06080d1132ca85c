import type { Page } from '@playwright/test'
import { createOutlet, NEW_OUTLET } from '../../src/contract/console/outlets.ts'
import { browseProducts, readProduct, updateProduct } from '../../src/contract/console/products.ts'
import { inShop } from './support/own-shop.ts'
import { expect, type OwnStore, test } from './support/own-store.ts'
import { button } from './support/steps.ts'

/** The server gets the save, and its reply never arrives. */
async function saveAndLoseReply(page: Page, url: string) {
  await page.route(url, (route) => route.fetch().then(() => route.abort()), { times: 1 })
  await button(page, 'Save').click()
  await expect(page.getByRole('main').getByRole('alert')).toBeVisible()
}

async function addOutlet(cafe: OwnStore) {
  const body = { ...NEW_OUTLET, name: 'Bogor', copy_menu_from: null }
  return (await cafe.call(createOutlet, { body })).data
}

test('a write-off whose reply is lost applies once, whether it is retried or edited', async ({
  page,
  cafe,
}) => {
  await cafe.open('/stock')
  const sheet = page.getByRole('dialog', { name: 'Croissant' })
  async function writeOff(left: number, units: string) {
    await page.getByRole('button', { name: `Croissant ${left} left` }).click()
    await button(sheet, 'Write off').click()
    await sheet.getByLabel('Units lost or spoiled').fill(units)
    await saveAndLoseReply(page, '**/changes?*')
  }
  await writeOff(5, '2')
  await button(sheet, 'Save').click()

  await writeOff(3, '1')
  await sheet.getByLabel('Units lost or spoiled').fill('2')
  await button(sheet, 'Save').click()
  await expect(sheet).toContainText('The earlier try was saved after all')
  await expect(sheet).toContainText('2 in stock')
  await expect(sheet.getByLabel('Units lost or spoiled')).toHaveValue('')
})

test('a new product that is edited after a lost reply is made once, and sold at an outlet added meanwhile', async ({
  page,
  cafe,
}) => {
  await cafe.open('/products/new')
  await page.getByLabel('Name', { exact: true }).fill('Es Cendol')
  await page.getByLabel('Price', { exact: true }).fill('18000')
  const bogor = await addOutlet(cafe)
  await saveAndLoseReply(page, '**/console/products')
  await page.getByLabel('Name', { exact: true }).fill('Es Cendol Durian')
  await button(page, 'Save').click()

  await expect(page.getByRole('link', { name: /Es Cendol/ })).toHaveText([/Es Cendol Durian/])
  expect(await inShop(cafe, 'Es Cendol Durian', bogor.url_id)).toMatchObject({ sell_price: 18_000 })
})

test('an open form leaves alone the price at an outlet that was added elsewhere', async ({ page, cafe }) => {
  const params = (await cafe.call(browseProducts, { query: { search: 'Americano' } })).data[0]!
  await cafe.open(`/products/${params.id}`)
  await page.getByLabel('Price', { exact: true }).fill('16000')
  const bogor = await addOutlet(cafe)
  const { data: body } = await cafe.call(readProduct, { params })
  body.variants[0]!.offers.push({ outlet_id: bogor.id, price: 21_000, market_price: 0, tracked: false })
  await cafe.call(updateProduct, { params, body })

  await button(page, 'Save').click()
  await button(page, 'Bring in their changes').click()
  await expect(page.getByRole('group', { name: 'Bogor' }).getByLabel('Price')).toHaveValue(/21.?000/)
  await button(page, 'Save').click()
  await expect(page.getByRole('link', { name: /Americano/ })).toContainText('Rp 16.000 – Rp 21.000')
})

test('when the next record or list cannot be loaded, an error with Retry replaces the last one', async ({
  page,
  cafe,
}) => {
  const main = page.getByRole('main')
  const croissant = (await cafe.call(browseProducts, { query: { search: 'Croissant' } })).data[0]!
  await cafe.open('/products')
  await expect(main.getByRole('link', { name: /Croissant/ })).toBeVisible()
  await page.route('**/console/products?*', (route) => route.abort(), { times: 1 })
  await page.getByRole('searchbox').fill('Americano')
  await expect(button(main, 'Retry')).toBeVisible()
  await expect(main.getByRole('link', { name: /Croissant/ })).toBeHidden()
  await button(main, 'Retry').click()

  await main.getByRole('link', { name: /Americano/ }).click()
  const name = page.getByLabel('Name', { exact: true })
  await expect(name).toHaveValue('Americano')
  await page.route(`**/console/products/${croissant.id}`, (route) => route.abort(), { times: 1 })
  await page.evaluate((id) => (location.hash = `/products/${id}`), croissant.id)
  await expect(button(main, 'Retry')).toBeVisible()
  await expect(name).toBeHidden()
  await button(main, 'Retry').click()
  await expect(name).toHaveValue('Croissant')
})
