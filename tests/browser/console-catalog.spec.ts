import type { Page } from '@playwright/test'
import sharp from 'sharp'
import { readProduct } from '../../src/contract/console/products.ts'
import { listCombos } from '../../src/contract/shop/catalog.ts'
import { send } from '../../src/contract/client.ts'
import { inShop, shopOf } from './support/own-shop.ts'
import { expect, test } from './support/own-store.ts'
import { holdBack } from './support/steps.ts'
import { violationsOn } from './support/violations.ts'

const press = (page: Page, name: string) => page.getByRole('button', { name, exact: true }).click()
const unfold = (page: Page, title: string) => page.locator('summary', { hasText: title }).click()
const visit = (page: Page, name: string) =>
  page.getByRole('navigation', { name: 'Parts of the catalogue' }).getByRole('link', { name }).click()

test('an owner adds a product with a name and a price, then gives it sizes, a photo and prices by outlet', async ({
  page,
  cafe,
}) => {
  await cafe.open('/products')
  await expect(page.getByRole('link', { name: /Croissant/ })).toBeVisible()
  expect(await violationsOn(page)).toEqual([])
  await press(page, 'New product')
  await page.getByLabel('Name', { exact: true }).fill('Es Cendol')
  await press(page, 'Save')
  await expect(page.getByLabel('Price', { exact: true })).toBeFocused()
  await page.keyboard.type('18.000')
  await page.keyboard.press('Enter')

  await expect(page.getByRole('link', { name: /Croissant/ })).toBeVisible()
  await page.getByRole('searchbox').fill('cendol')
  await expect(page.getByRole('link', { name: /Croissant/ })).toBeHidden()
  await expect(page.getByRole('link', { name: /Es Cendol/ })).toBeVisible()
  expect(await inShop(cafe, 'Es Cendol', 'dago')).toMatchObject({ sell_price: 18_000 })
  await page.getByRole('link', { name: /Es Cendol/ }).click()

  await unfold(page, 'Photos and description')
  const buffer = await sharp({ create: { width: 40, height: 40, channels: 3, background: 'green' } })
    .png()
    .toBuffer()
  const finishUpload = await holdBack(page, '**/console/photos')
  await page
    .getByRole('button', { name: 'Add a photo' })
    .setInputFiles({ name: 'cendol.png', mimeType: 'image/png', buffer })
  await press(page, 'Save')
  await expect(page.getByText('A photo is still uploading.')).toBeVisible()
  finishUpload()
  await expect(page.getByRole('button', { name: 'Remove photo 1' })).toBeVisible()
  await unfold(page, 'Add-ons')
  await page.getByRole('checkbox', { name: /Toppings/ }).check()
  await unfold(page, 'Related products')
  await press(page, 'Choose: Goes well with')
  await page.getByRole('checkbox', { name: 'Croissant' }).check()
  await expect(page.getByRole('checkbox', { name: 'Es Cendol' })).toHaveCount(0)
  await press(page, 'Done (1 chosen)')
  await expect(page.getByRole('button', { name: 'Remove Croissant' })).toBeVisible()
  await press(page, 'Add a variant')
  await page.getByRole('group', { name: 'Variant 1' }).getByLabel('Variant name').fill('Small')
  const large = page.getByRole('group', { name: 'Variant 2' })
  await large.getByLabel('Variant name').fill('Large')
  await large.getByLabel('Price', { exact: true }).fill('24000')
  await large.getByRole('button', { name: 'Set by outlet' }).click()
  await large.getByRole('group', { name: 'Dago' }).getByLabel('Price').fill('26000')
  await large.locator('summary').click()
  await large.getByLabel('Track stock at Dago').check()
  await large.getByLabel('In stock now at Dago').fill('12')
  await large.getByLabel('Sold at Dago').uncheck()
  await large.getByLabel('Sold at Dago').check()
  expect(await violationsOn(page)).toEqual([])
  await press(page, 'Save')

  await expect(page.getByRole('link', { name: /Es Cendol/ })).toContainText('Rp 18.000 – Rp 26.000')
  await expect(page.getByRole('searchbox')).toHaveValue('cendol')
  const params = { id: (await inShop(cafe, 'Es Cendol', 'dago'))!.id }
  expect((await cafe.call(readProduct, { params })).data.related_product_ids).toHaveLength(1)
  expect(await inShop(cafe, 'Es Cendol', 'dago')).toMatchObject({
    photo_md: expect.stringContaining('/img/'),
    variants: [
      { name: 'Small', sell_price: 18_000 },
      { name: 'Large', sell_price: 26_000, stock_qty: 12 },
    ],
    addon_groups: [{ name: 'Toppings' }],
  })
})

test('an owner orders groups by keyboard, makes add-ons and a combo, and is told why a product must stay', async ({
  page,
  cafe,
}) => {
  await cafe.open('/products/groups')
  await press(page, 'New group')
  await page.getByLabel('Name', { exact: true }).fill('Juice')
  await page.getByLabel('Inside').selectOption('Drinks')
  await press(page, 'Save')
  const rows = page.getByRole('button', { name: /\d products?$/ })
  await expect(rows).toContainText(['Drinks', 'Coffee', 'Tea', 'Juice', 'Bakery'])
  await page.getByRole('button', { name: 'Move Drinks down' }).press('Enter')
  await expect(rows).toContainText(['Bakery', 'Drinks', 'Souvenirs'])
  await page.keyboard.press('Enter')
  await expect(rows).toContainText(['Bakery', 'Souvenirs', 'Drinks'])
  expect(await violationsOn(page)).toEqual([])

  await visit(page, 'Add-ons')
  await press(page, 'New add-on group')
  await page.getByLabel('Name', { exact: true }).fill('Ice')
  await page.getByLabel('Add-on name').fill('Extra ice')
  await page.getByLabel('Price', { exact: true }).fill('0')
  expect(await violationsOn(page)).toEqual([])
  await press(page, 'Save')
  await expect(page.getByRole('link', { name: /Extra ice/ })).toBeVisible()

  await visit(page, 'Combos')
  await press(page, 'New combo')
  await page.getByLabel('Name', { exact: true }).fill('Tea Time')
  await page.getByLabel('Price', { exact: true }).fill('25000')
  await press(page, 'Add a product')
  await press(page, 'Teh Tarik')
  await press(page, 'Add an alternative')
  await press(page, 'Kopi Susu (Regular)')
  await page.getByLabel('How many: Teh Tarik').fill('2')
  expect(await violationsOn(page)).toEqual([])
  await press(page, 'Save')
  await expect(page.getByRole('link', { name: /Tea Time/ })).toBeVisible()
  const { data } = await send(shopOf(cafe), listCombos, { query: { url_id: 'kemang' } })
  expect(data.at(-1)).toMatchObject({
    items: [[{ name: 'Teh Tarik', qty: 2 }, { name: 'Kopi Susu (Regular)' }]],
  })

  await visit(page, 'Products')
  await page.getByRole('link', { name: /Teh Tarik/ }).click()
  await press(page, 'Delete')
  await page.getByRole('dialog').getByRole('button', { name: 'Delete' }).click()
  await expect(page.getByRole('dialog')).toContainText('part of a combo: Tea Time')
})
