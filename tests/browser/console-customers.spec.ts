import { send } from '../../src/contract/client.ts'
import { visitorLogin } from '../../src/contract/shop/auth.ts'
import { preRegister, sendRegistrationCode, verifyRegistration } from '../../src/contract/shop/members.ts'
import { field, newPerson } from './support/members.ts'
import { shopOf } from './support/own-shop.ts'
import { expect, type OwnStore, test } from './support/own-store.ts'
import { button, link } from './support/steps.ts'
import { violationsOn } from './support/violations.ts'

async function registerMember(store: OwnStore) {
  const shop = shopOf(store)
  const { access_token: token } = (await send(shop, visitorLogin, {})).data
  const visitor = { ...shop, headers: { authorization: `Bearer ${token}` } }
  const { key_pre_register } = (await send(visitor, preRegister, { body: newPerson() })).data
  const sent = await send(visitor, sendRegistrationCode, { body: { key_pre_register, use_otp_type: 3 } })
  await send(visitor, verifyRegistration, {
    body: { key_pre_register, otp_code: sent.data.detail.sandbox_code! },
  })
}

test("an owner sets a member's type and adjusts their points", async ({ page, cafe }) => {
  await registerMember(cafe)
  const main = page.getByRole('main')
  const sheet = page.getByRole('dialog')
  await cafe.open('/customers/types')
  await button(main, 'Add type').click()
  await sheet.getByLabel('Name').fill('Student')
  await button(sheet, 'Save').click()
  await expect(main.getByRole('listitem')).toContainText('0 members')
  expect(await violationsOn(page)).toEqual([])

  await link(main, 'All customers').click()
  await button(main, 'Member').click()
  await main.getByRole('link', { name: 'Rina Uji' }).click()
  await field(page, 'Customer type').selectOption('Student')
  await button(main, 'Adjust points').click()
  await sheet.getByRole('radio', { name: 'Take points away' }).check()
  await sheet.getByLabel('Number of points').fill('50')
  await sheet.getByLabel('Reason').fill('Late order')
  await button(sheet, 'Save').click()
  await expect(sheet.getByText('They have only 0.')).toBeVisible()
  expect(await violationsOn(page)).toEqual([])
  await sheet.getByRole('radio', { name: 'Give points' }).check()
  await button(sheet, 'Save').click()
  await expect(main.getByRole('listitem')).toContainText(/Adjusted by Ratna Uji.*Late order.*\+50/)
  expect(await violationsOn(page)).toEqual([])

  await button(main, 'Back').click()
  await expect(main.getByRole('listitem')).toContainText(/Student.*50 points/)
  await expect(button(main, 'Member')).toHaveAttribute('aria-pressed', 'true')
  expect(await violationsOn(page)).toEqual([])
})
