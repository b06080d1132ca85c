import { readFile } from 'node:fs/promises'
import type { Page } from '@playwright/test'
import { expect, test } from './support/own-store.ts'
import { button } from './support/steps.ts'
import { violationsOn } from './support/violations.ts'

const choose = (page: Page, text: string) =>
  page
    .getByLabel(/^Choose (a|another) file$/)
    .setInputFiles({ name: 'menu.csv', mimeType: 'text/csv', buffer: Buffer.from(text) })

test('a merchant explains a sheet of their own, previews it, imports it and finds it in the shop', async ({
  page,
  cafe,
}) => {
  await cafe.open('/import')
  await expect(button(page, 'Download CSV')).toBeVisible()
  expect(await violationsOn(page)).toEqual([])
  await choose(page, 'Dagangan;Harga;Stok\nAmericano;Rp 17.000;\nWedang Jahe;12.500;1.000\nAir Putih;0;\n')
  await expect(page.getByText("No column was recognised as the product's name.")).toBeVisible()
  await expect(button(page, 'Import')).toBeDisabled()
  expect(await violationsOn(page)).toEqual([])

  await page.getByLabel('Dagangan', { exact: true }).selectOption('Product name')
  await expect(page.getByText('Row 3, column "Stok": "1.000" could be 1 or 1000.')).toBeVisible()
  await page.getByLabel('Decimal mark').selectOption(',')
  await expect(page.getByText('2 new 1 changed 0 unchanged')).toBeVisible()
  await expect(page.getByText('"Air Putih" has a price of zero')).toBeVisible()
  await page.getByLabel('Prices and stock are for').selectOption('Kemang')
  await expect(page.getByText('Price · Dago')).toBeHidden()
  await expect(page.getByText('Price · Kemang: Rp 15.000 → Rp 17.000')).toBeVisible()
  expect(await violationsOn(page)).toEqual([])

  await button(page, 'Import 3 products').click()
  await expect(page.getByRole('link', { name: 'See products' })).toBeFocused()
  await page.goto(`${cafe.server}/s/${cafe.id}/`)
  await page.getByText('Kemang', { exact: true }).first().click()
  await expect(page.locator('[part~="product-card"]', { hasText: 'Wedang Jahe' })).toContainText('Rp 12.500')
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
  await choose(page, await readFile(await download.path(), 'utf8'))
  await expect(page.getByText('Your products already match this file.')).toBeVisible()
  await expect(button(page, 'Import')).toBeDisabled()
})
