import { adjustStock, browseShelf } from '../../src/contract/console/stock.ts'
import { inShop } from './support/own-shop.ts'
import { expect, test } from './support/own-store.ts'
import { button, link } from './support/steps.ts'
import { violationsOn } from './support/violations.ts'

test("one tap sells a product out, and a count waits for a colleague's change to be seen", async ({
  page,
  cafe,
}) => {
  await cafe.open('/stock')
  await page.getByRole('checkbox', { name: 'Sold out: Kopi Susu', exact: true }).check()
  await expect(page.getByRole('checkbox', { name: 'Sold out: Kopi Susu (Large)' })).toBeChecked()
  await expect.poll(() => inShop(cafe, 'Kopi Susu')).toMatchObject({ is_out_stock: 1 })
  expect(await violationsOn(page)).toEqual([])

  await page.getByRole('button', { name: 'Croissant 5 left' }).click()
  const sheet = page.getByRole('dialog', { name: 'Croissant' })
  await sheet.getByLabel('Units on hand').fill('30')
  const query = { url_id: 'kemang' }
  const { data } = await cafe.call(browseShelf, { query: { ...query, kind: 'product', search: 'croissant' } })
  await cafe.call(adjustStock, { query, params: { id: data[0]!.entries[0]!.id }, body: { change: 2 } })
  await button(page, 'Save').click()
  await button(page, 'Bring in their changes').click()
  await expect(sheet).toContainText('7 in stock')
  expect(await violationsOn(page)).toEqual([])
  await button(page, 'Save').click()
  await expect(page.getByRole('button', { name: 'Croissant 30 left' })).toBeVisible()

  await page.getByRole('combobox', { name: 'Outlet' }).selectOption('Dago')
  await expect(page.getByRole('button', { name: 'Croissant 5 left' })).toBeVisible()
  await expect(page.getByRole('checkbox', { name: 'Sold out: Kopi Susu', exact: true })).not.toBeChecked()
  await link(page, 'Orders').click()
  await link(page, 'Stock').click()
  await expect(page.getByRole('combobox', { name: 'Outlet' })).toHaveValue('dago')
})
