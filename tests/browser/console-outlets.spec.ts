import sharp from 'sharp'
import { send } from '../../src/contract/client.ts'
import { visitorLogin } from '../../src/contract/auth.ts'
import { getOutletForm, listOwnOutlets } from '../../src/contract/console/outlets.ts'
import { getPointsRules, getSale } from '../../src/contract/console/promotions.ts'
import { preRegister, sendRegistrationCode, verifyRegistration } from '../../src/contract/members.ts'
import { field, newPerson } from './support/members.ts'
import { expect, type OwnStore, test } from './support/own-store.ts'
import { button, link } from './support/steps.ts'
import { violationsOn } from './support/violations.ts'

async function registerMember({ server, id }: OwnStore) {
  const shop = { baseUrl: `${server}/api/en/${id}`, fetch, credentials: 'omit' } as const
  const { access_token: token } = (await send(shop, visitorLogin, {})).data
  const visitor = { ...shop, headers: { authorization: `Bearer ${token}` } }
  const { key_pre_register } = (await send(visitor, preRegister, { body: newPerson() })).data
  const sent = await send(visitor, sendRegistrationCode, { body: { key_pre_register, use_otp_type: 3 } })
  await send(visitor, verifyRegistration, {
    body: { key_pre_register, otp_code: sent.data.detail.sandbox_code! },
  })
}

test('an owner opens a first outlet, sets how it trades, and pauses it', async ({ page, context, store }) => {
  const tile = await sharp({ create: { width: 256, height: 256, channels: 3, background: '#dde' } })
    .png()
    .toBuffer()
  await page.route('https://tile.openstreetmap.org/**', (route) =>
    route.fulfill({ body: tile, contentType: 'image/png' }),
  )
  await context.grantPermissions(['geolocation'])
  await context.setGeolocation({ latitude: -8.65, longitude: 115.2 })
  const main = page.getByRole('main')
  await store.open('/outlets')
  await link(main, 'Add outlet').click()
  await button(main, 'Create outlet').click()
  await expect(field(page, 'Outlet name')).toBeFocused()
  await page.keyboard.type('Renon')

  const pin = field(page, 'Map pin')
  await button(main, 'Use my location').click()
  await expect(pin).toHaveValue('-8.650000, 115.200000')
  await pin.fill('https://maps.example/@-8.67,115.23,17z')
  await button(main, 'Show map').click()
  await expect(main.locator('.leaflet-tile-loaded').first()).toBeVisible()
  await main.getByRole('application').press('Shift+ArrowUp')
  await expect(pin).toHaveValue('-8.669101, 115.230000')
  await main.getByRole('radio', { name: 'Same hours every day' }).check()
  await field(page, 'Closes').fill('14:00')
  await field(page, 'Time zone').selectOption('Asia/Makassar')
  expect(await violationsOn(page)).toEqual([])
  await button(main, 'Create outlet').click()

  await link(main, 'Renon').click()
  await main.getByRole('radio', { name: 'Different by day' }).check()
  await main.getByRole('checkbox', { name: 'Sunday' }).uncheck()
  const monday = main.getByRole('group', { name: 'Monday' })
  await button(monday, 'Add more hours').click()
  await monday.getByLabel('Opens').last().fill('18:00')
  await monday.getByLabel('Closes').last().fill('02:00')
  await expect(monday.getByText('The next day')).toBeVisible()
  await field(page, 'First day').fill('2030-03-05')
  await field(page, 'Last day (optional)').fill('2030-03-06')
  await button(main, 'Add holiday').click()
  await field(page, 'First day').fill('2030-08-17')
  await field(page, 'Tax').fill('11')
  await main.getByRole('checkbox', { name: 'Deliver with our own staff' }).check()
  await field(page, 'Price per km').fill('2.500')
  await main.getByRole('textbox', { name: 'Terms and conditions' }).fill('No refunds')
  await page.keyboard.press('ControlOrMeta+a')
  await button(main, 'Bold').click()
  expect(await violationsOn(page)).toEqual([])
  await button(main, 'Save').click()

  const params = (await store.call(listOwnOutlets, {})).data[0]!
  const morning = { start: '08:00', end: '14:00' }
  await expect
    .poll(async () => (await store.call(getOutletForm, { params })).data)
    .toMatchObject({
      location: { lat: -8.669101, lon: 115.23 },
      time_zone: 'Asia/Makassar',
      week: [[], [morning, { start: '18:00', end: '02:00' }], ...Array.from({ length: 5 }, () => [morning])],
      holidays: ['2030-03-05', '2030-03-06', '2030-08-17'],
      cost_per_km: 2500,
      tax: 11,
      terms_html: expect.stringContaining('<b>No refunds</b>'),
    })
  await expect(button(main, 'Save')).toBeEnabled()
  await button(main, 'Back').click()
  await button(main, 'Pause orders: Renon').click()
  await expect(main.getByRole('listitem')).toContainText('Paused')
  expect(await violationsOn(page)).toEqual([])
})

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

  await link(main, 'Sale discount').click()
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
  expect(await violationsOn(page)).toEqual([])
})
