import { getPointsRules, getSale } from '../../src/contract/console/promotions.ts'
import { field } from './support/members.ts'
import { expect, test } from './support/own-store.ts'
import { button, link } from './support/steps.ts'
import { violationsOn } from './support/violations.ts'

test('an owner runs a voucher, a sale and points', async ({ page, cafe }) => {
  const main = page.getByRole('main')
  await cafe.open('/promotions')
  await link(main, 'Add voucher').click()
  await field(page, 'Title').fill('Coffee week')
  await field(page, 'Code').fill('kopi10')
  await field(page, 'Percentage off').fill('10')
  await main.getByRole('checkbox', { name: 'All products' }).uncheck()
  await button(main, 'Save').click()
  await expect(main.getByRole('alert')).toHaveText('Choose at least one group, product or combo.')

  await button(main, 'Choose: Products').click()
  const picker = page.getByRole('dialog', { name: 'Products' })
  await picker.getByRole('searchbox').fill('susu')
  await expect(picker.getByRole('checkbox')).toHaveCount(1)
  await picker.getByRole('checkbox', { name: 'Kopi Susu' }).check()
  expect(await violationsOn(page)).toEqual([])
  await button(picker, 'Done (1 chosen)').click()
  await button(main, 'Save').click()

  await main.getByRole('link', { name: 'KOPI10 · 10% off' }).click()
  await expect(button(main, 'Remove Kopi Susu')).toBeVisible()
  await button(main, 'End now').click()
  await expect(button(main, 'Restart')).toBeVisible()
  expect(await violationsOn(page)).toEqual([])
  await button(main, 'Back').click()
  await expect(main.getByRole('listitem')).toContainText('Ended')
  expect(await violationsOn(page)).toEqual([])

  await link(main, 'Sale').click()
  await field(page, 'Kemang').fill('15')
  await button(main, 'Match all to Kemang').click()
  expect(await violationsOn(page)).toEqual([])
  await button(main, 'Save').click()
  await expect
    .poll(async () => (await cafe.call(getSale, {})).data.outlets)
    .toMatchObject([{ discount: 15 }, { discount: 15 }])
  await expect(button(main, 'Save')).toBeEnabled()

  await link(main, 'Points').click()
  await main.getByRole('checkbox', { name: 'Give members points' }).check()
  await field(page, 'Spend for one point').fill('10000')
  await field(page, 'Value of one point').fill('100')
  await expect(main.getByText('Members get back up to 1% of what they spend.')).toBeVisible()
  expect(await violationsOn(page)).toEqual([])
  await button(main, 'Save').click()
  await expect.poll(async () => (await cafe.call(getPointsRules, {})).data.point_value).toBe(100)
})
