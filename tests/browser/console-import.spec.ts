import { readFile } from 'node:fs/promises'
import type { Page } from '@playwright/test'
import { expect, test } from './support/own-store.ts'
import { button } from './support/steps.ts'
import { violationsOn } from './support/violations.ts'

const choose = (page: Page, content: string | Buffer) =>
  page
    .getByLabel(/^Choose (a|another) file$/)
    .setInputFiles({ name: 'menu.csv', mimeType: 'text/csv', buffer: Buffer.from(content) })

test('a merchant explains a sheet of their own, previews it, imports it and finds it in the shop', async ({
  page,
  cafe,
}) => {
  await cafe.open('/import')
  await expect(button(page, 'Download CSV')).toBeVisible()
  expect(await violationsOn(page)).toEqual([])
  await choose(page, 'Catatan;Harga;Stok\nAmericano;Rp 17.000;\nWedang Jahe;12,5;1.000\nAir Putih;0;\n')
  await expect(page.getByText("No column was recognised as the product's name.")).toBeVisible()
  await expect(button(page, 'Import')).toBeDisabled()
  expect(await violationsOn(page)).toEqual([])

  await page.getByLabel('Catatan', { exact: true }).selectOption('Product name')
  await expect(page.getByText('Row 3, column "Stok": "1.000" could be 1 or 1000.')).toBeVisible()
  await page.getByLabel('Decimal mark').selectOption(',')
  await expect(page.getByText('could be 1 or 1000')).toBeHidden()
  await expect(page.getByText('"12,5" may mean Rp 12.500.')).toBeVisible()
  await page.getByLabel('Are the small prices in thousands?').selectOption('Yes: 18 means Rp 18.000')
  await expect(page.getByText('which of your outlets has its stock')).toBeVisible()
  await expect(page.getByLabel('Prices and stock are for')).toHaveValue('')
  await page.getByLabel('Prices and stock are for').selectOption('Kemang')
  await expect(page.getByText('2 new 1 changed 0 unchanged')).toBeVisible()
  await expect(page.getByText('"Air Putih" has a price of zero')).toBeVisible()
  await expect(page.getByText('Price · Dago')).toBeHidden()
  await expect(page.getByText('Price · Kemang: Rp 15.000 → Rp 17.000')).toBeVisible()
  expect(await violationsOn(page)).toEqual([])

  await button(page, 'Import 3 products').click()
  await expect(page.getByRole('link', { name: 'See products' })).toBeFocused()
  await page.goto(`${cafe.server}/s/${cafe.id}/`)
  await page.getByText('Kemang', { exact: true }).first().click()
  await expect(page.locator('[part~="product-card"]', { hasText: 'Wedang Jahe' })).toContainText('Rp 12.500')
})

test('a list that is imported again keeps the stock, unless the merchant calls it a new count', async ({
  page,
  cafe,
}) => {
  await cafe.open('/import')
  const list = 'Nama,Stok Kemang\nCroissant,10'
  await choose(page, list)
  await button(page, 'Import 1 product').click()
  await button(page, 'Import another file').click()
  const [download] = await Promise.all([page.waitForEvent('download'), button(page, 'Download CSV').click()])
  await choose(page, (await readFile(await download.path(), 'utf8')).replace(',18500,,10,', ',18500,,7,'))
  await button(page, 'Import 1 product').click()
  await button(page, 'Import another file').click()
  await choose(page, list)
  await expect(page.getByText('The counts for "Croissant" were imported before.')).toBeVisible()
  await expect(button(page, 'Import')).toBeDisabled()
  await page.getByLabel('Counts that were imported before').selectOption('Use the file: it is a new count')
  await expect(page.getByText('Stock · Kemang: 7 → 10')).toBeVisible()
})

test('an export comes back unchanged, and a file that is no spreadsheet is refused', async ({
  page,
  cafe,
}) => {
  await cafe.open('/import')
  await choose(page, '%PDF-1.7')
  await expect(page.getByText('This is not a CSV or XLSX file.')).toBeVisible()

  const [download] = await Promise.all([page.waitForEvent('download'), button(page, 'Download CSV').click()])
  expect(download.suggestedFilename()).toBe(`${cafe.id}-products.csv`)
  const [workbook] = await Promise.all([
    page.waitForEvent('download'),
    button(page, 'Download for Excel').click(),
  ])
  expect(workbook.suggestedFilename()).toBe(`${cafe.id}-products.xlsx`)
  await choose(page, await readFile(await workbook.path()))
  await expect(page.getByText('Your products already match this file.')).toBeVisible()
  await expect(button(page, 'Import')).toBeDisabled()
})

test('imports are undone from the newest back, at once or from their list', async ({ page, cafe }) => {
  await cafe.open('/import')
  await choose(page, 'Nama,Harga\nAmericano,99000\nBakwan,3000')
  await button(page, 'Import 2 products').click()
  await button(page, 'Import another file').click()
  await choose(page, 'Nama,Harga\nTahu,2000')
  await button(page, 'Import 1 product').click()

  const sheet = page.getByRole('dialog')
  await button(page, 'Undo this import').click()
  await expect(sheet).toContainText('1 to be deleted 0 to be put back')
  await button(page, 'Undo import').click()
  await button(page, 'OK').click()

  await button(page, 'Undo: menu.csv').click()
  await expect(sheet).toContainText('1 to be deleted 1 to be put back')
  expect(await violationsOn(page)).toEqual([])
  await button(page, 'Undo import').click()
  await expect(sheet).toContainText('Everything that this import did has been taken back.')
  await button(page, 'OK').click()
  await expect(button(page, 'Details: menu.csv')).toHaveCount(2)
  expect(await violationsOn(page)).toEqual([])
})
