import { formatPhone } from '../../src/domain/phone-format.ts'
import { expect, test } from './support/fixtures.ts'
import {
  ACCOUNT,
  enterCode,
  field,
  fillRegistration,
  logIn,
  logOut,
  newPerson,
  register,
  sandboxCode,
} from './support/members.ts'
import {
  button,
  cartBar,
  choosePickUpAndCash,
  heading,
  KEMANG,
  link,
  placeOrder,
  reachPayment,
  toast,
} from './support/steps.ts'
import { violationsOn } from './support/violations.ts'

test('a visitor registers, logs out, and is the same member however the email or phone is typed', async ({
  page,
  host,
  events,
}) => {
  const rina = newPerson()
  await host(ACCOUNT)
  await link(page, 'Register').click()
  await register(page, rina)
  await expect(page.getByText(rina.email)).toBeVisible()

  for (const username of [` ${rina.email.toUpperCase()} `, rina.typedPhone]) {
    await logOut(page)
    await link(page, 'Log in').click()
    await logIn(page, username, rina.password)
    await expect(toast(page)).toHaveText('Welcome, Rina Uji')
    await expect(page.getByText(formatPhone(rina.phone))).toBeVisible()
  }
  expect((await events('store-auth-change')).at(-1)).toEqual({ role: 'member' })

  await page.evaluate(() => (location.hash = '#/login?redirect=profile'))
  await expect(heading(page, 'Change account')).toBeVisible()
})

test('a guest who registers keeps their order', async ({ page, host }) => {
  await host('<store-app outlet="kemang"></store-app>')
  await reachPayment(page)
  const orderNo = await placeOrder(page)
  await page.evaluate(() => (location.hash = '#/register?redirect=orders'))
  await expect(field(page, 'Name')).toHaveValue('Sari Uji')
  await expect(field(page, 'Phone number')).toHaveValue('81200000099')
  await register(page, newPerson())
  await expect(link(page, `Order ${orderNo}`)).toBeVisible()
})

test('a member who logs in at checkout lands in their cart, and orders', async ({ page, host }) => {
  await host(KEMANG)
  await button(page, 'Add Es Kopi Kelapa').click()
  await cartBar(page).click()
  await link(page, 'Log in').click()
  await logIn(page, 'member@demo.example', 'etalase-demo')
  await choosePickUpAndCash(page)
  await expect(page.getByText('0812-0000-0050')).toBeVisible()
  expect(await placeOrder(page)).toMatch(/\w/)
})

test('a refused registration names its fields, and keeps what was typed', async ({ page, host }) => {
  await host(ACCOUNT, { at: '/#/register' })
  await fillRegistration(page, {
    ...newPerson(),
    name: ' ',
    email: 'rina@',
    typedPhone: '08',
    password: 'short',
  })
  await expect(page.getByRole('alert')).toHaveText([
    /name/,
    /valid email/,
    /valid phone/,
    'At least 8 characters.',
  ])
  await expect(field(page, 'Name')).toBeFocused()
  expect(await violationsOn(page)).toEqual([])

  const rina = { ...newPerson(), email: 'Member@Demo.example' }
  await fillRegistration(page, rina)
  await expect(field(page, 'Email')).toHaveAccessibleDescription('This email already has an account.')
  await expect(field(page, 'Email')).toBeFocused()
  await expect(field(page, 'Password')).toHaveValue(rina.password)
})

test('a code is verified only at full length, and a wrong one must be changed first', async ({
  page,
  host,
}) => {
  await host(ACCOUNT, { at: '/#/register' })
  await fillRegistration(page, newPerson())
  await button(page, 'Send by SMS').click()
  const code = await sandboxCode(page)
  const wrong = String((Number(code) + 1) % 100_000).padStart(5, '0')
  await expect(field(page, 'Code')).toBeFocused()
  await field(page, 'Code').fill(wrong.slice(1))
  await expect(button(page, 'Verify')).toBeDisabled()
  await field(page, 'Code').fill(wrong)
  await page.keyboard.press('Enter')
  await expect(page.getByRole('alert')).toContainText('Code is invalid')
  await expect(button(page, 'Verify')).toBeDisabled()
  expect(await violationsOn(page)).toEqual([])

  await field(page, 'Code').fill(` ${code.slice(0, 2)}-${code.slice(2)}`)
  await button(page, 'Verify').click()
  await expect(heading(page, 'Number verified')).toBeVisible()
})

test('another code can be asked for only once the countdown has run out', async ({ page, host }) => {
  await page.clock.install()
  await host(ACCOUNT, { at: '/#/register' })
  await fillRegistration(page, newPerson())
  await button(page, 'Send by WhatsApp').click()
  await expect(page.getByText(/The code expires in [23]:\d\d/)).toBeVisible()
  await expect(button(page, 'SMS')).toBeDisabled()
  await page.clock.fastForward('03:01')
  await expect(page.getByText(/^The code has expired/)).toBeVisible()
  const resent = page.waitForRequest(
    (request) => request.method() === 'POST' && request.url().endsWith('/otp-resend'),
  )
  await button(page, 'SMS').click()
  expect((await resent).postDataJSON()).toMatchObject({ use_otp_type: 1 })
})

test('a code can be entered after its sheet was closed, or the page loaded again', async ({ page, host }) => {
  const rina = newPerson()
  await host(ACCOUNT, { at: '/#/register' })
  await fillRegistration(page, rina)
  await button(page, 'Send by SMS').click()
  const first = await sandboxCode(page)
  await button(page.getByRole('dialog'), 'Close').click()
  await button(page, 'Register').click()
  await field(page, 'Code').fill(first)
  await button(page, 'Verify').click()
  await button(page, 'Continue').click()

  await logOut(page)
  await link(page, 'Log in').click()
  await button(page, 'Log in with a code').click()
  await field(page, 'Phone number').fill(rina.typedPhone)
  await button(page, 'Continue').click()
  await button(page, 'Send by SMS').click()
  const second = await sandboxCode(page)
  await page.reload()
  await button(page, 'Log in with a code').click()
  await field(page, 'Code').fill(second)
  await button(page, 'Verify').click()
  await expect(page.getByText(rina.email)).toBeVisible()
})

test('five wrong codes show the wait for a new one, which is half a minute at most', async ({
  page,
  host,
}) => {
  await page.clock.install()
  await host(ACCOUNT, { at: '/#/register' })
  await page.clock.setFixedTime(Date.now())
  await fillRegistration(page, newPerson())
  await button(page, 'Send by SMS').click()
  const code = Number(await sandboxCode(page))
  for (let tries = 1; tries <= 5; tries++) {
    await field(page, 'Code').fill(String((code + tries) % 100_000).padStart(5, '0'))
    await button(page, 'Verify').click()
    await expect(page.getByRole('alert')).toContainText(tries < 5 ? 'Code is invalid' : 'no longer works')
  }
  await button(page.getByRole('dialog'), 'Close').click()
  await button(page, 'Register').click()
  await expect(page.getByText('In 0:30 you can get a new one by:')).toBeVisible()
  await expect(field(page, 'Code')).toHaveCount(0)
  await expect(button(page, 'WhatsApp')).toBeDisabled()
  await page.clock.setFixedTime(Date.now() + 30_000)
  await expect(button(page, 'WhatsApp')).toBeFocused()
})

test('an unfinished registration is picked up at login, and a missed call completes it', async ({
  page,
  host,
}) => {
  const rina = newPerson()
  await host(ACCOUNT, { at: '/#/register' })
  await fillRegistration(page, rina)
  await button(page.getByRole('dialog'), 'Close').click()
  await link(page, 'Log in').click()
  await logIn(page, rina.email, rina.password)
  await button(page, 'Get a missed call').click()
  await field(page, 'Last 4 digits of the calling number').fill(await sandboxCode(page))
  await button(page, 'Verify').click()
  await button(page, 'Continue').click()
  await expect(page.getByText(rina.email)).toBeVisible()
})

test('a member gets back in by code, and by a new password, but never by a missed call', async ({
  page,
  host,
}) => {
  const rina = newPerson()
  await host(ACCOUNT, { at: '/#/register' })
  await register(page, rina)

  for (const way of ['Log in with a code', 'Forgot password?']) {
    await logOut(page)
    await link(page, 'Log in').click()
    await button(page, way).click()
    await field(page, 'Phone number').fill(rina.typedPhone)
    await button(page, 'Continue').click()
    await expect(button(page, 'Send by SMS')).toBeVisible()
    await expect(button(page, 'Get a missed call')).toHaveCount(0)
    await enterCode(page, 'Send by SMS')
  }
  await field(page, 'New password').fill('kata sandi baru')
  await button(page, 'Save password').click()
  await expect(page.getByRole('dialog')).toHaveCount(0)

  await logIn(page, rina.email, rina.password)
  await expect(page.getByRole('alert')).toContainText('wrong')
  await expect(field(page, 'Email or phone number')).toHaveValue(rina.email)
  await logIn(page, rina.email, 'kata sandi baru')
  await expect(page.getByText(formatPhone(rina.phone))).toBeVisible()
})

test('a password can be shown and hidden again, and a wrong one is refused in place', async ({
  page,
  host,
}) => {
  await host(ACCOUNT, { at: '/#/login' })
  await expect(button(page, 'Forgot password?')).toBeVisible()
  await button(page, 'Show password').click()
  await expect(field(page, 'Password')).toHaveAttribute('type', 'text')
  await button(page, 'Hide password').click()
  await expect(field(page, 'Password')).toHaveAttribute('type', 'password')
  await logIn(page, newPerson().email, 'salah')
  await expect(page.getByRole('alert')).toHaveText(
    'Login failed! The email, phone number or password is wrong.',
  )
})

test('a store that can send no code offers neither registration nor recovery', async ({ page, host }) => {
  await page.route(/\/settings\/account/, async (route) =>
    route.fulfill({
      response: await route.fetch(),
      json: { data: { otp_types: [], strong_password: 0, loyalty_points: 0 } },
    }),
  )
  await host(ACCOUNT, { at: '/#/register' })
  await expect(heading(page, 'This shop is not taking registrations')).toBeVisible()
  await link(page, 'Log in').click()
  await expect(button(page, 'Continue as guest')).toBeVisible()
  await expect(link(page, 'Register').or(button(page, 'Forgot password?'))).toHaveCount(0)
})
