import { describe, expect, test } from 'vitest'
import {
  getCustomer,
  customerLogin,
  logout,
  refreshTokens,
  visitorRefresh,
} from '../../src/contract/shop/auth.ts'
import { calculateOrder } from '../../src/contract/shop/checkout.ts'
import {
  acceptInvite,
  getBoard,
  getStaff,
  staffLogin,
  staffLogout,
} from '../../src/contract/console/shift.ts'
import { listOrders } from '../../src/contract/shop/orders.ts'
import { inviteOwner } from '../../src/server/modules/identity/staff/invites.ts'
import { outcomeOf } from './support/client.ts'
import { useServer } from './support/server.ts'
import { openShop, PASSWORD, Shopper, Staff } from './support/shop.ts'

const server = useServer()
const spending = (token: string) => ({ body: { grant_type: 'refresh_token', refresh_token: token } as const })

describe('a visitor', () => {
  test('has a token that expires after a day, and just asks for another', async () => {
    const shop = await openShop(server)
    const visitor = await shop.visitor()
    server.passMinutes(24 * 60)

    expect((await visitor.refusal(calculateOrder)).tag).toBe('TOKEN_EXPIRED')
    const { data } = await visitor.call(visitorRefresh, {})
    expect(data).toMatchObject({ auth_by: 'SYSTEM', expires_in: 86_400, refresh_token: null, customer: null })
  })

  test('cannot lengthen the life of their token', async () => {
    const visitor = await (await openShop(server)).visitor()
    const authorization = visitor.headers.authorization?.replace('v.1', 'v.9') ?? ''
    expect((await visitor.refusal(calculateOrder, { headers: { authorization } })).tag).toBe('TOKEN_INVALID')
  })

  test('needs a real phone number to become a guest', async () => {
    const visitor = await (await openShop(server)).visitor()
    const body = { is_guest: 1, guest_name: 'Sari', guest_phone: '12345' }
    expect(await visitor.refusal(customerLogin, { body })).toMatchObject({
      status: 422,
      tag: 'INVALID_PHONE',
    })
  })
})

describe('a guest', () => {
  test('is somebody new each time, even with the same phone', async () => {
    const shop = await openShop(server)
    await (await shop.guest()).order([await shop.line('Americano')])
    expect((await (await shop.guest()).call(listOrders, { query: {} })).data).toEqual([])
  })

  test('refreshes an expired token and keeps their orders', async () => {
    const shop = await openShop(server)
    const guest = await shop.guest()
    const order = await guest.order([await shop.line('Americano')])
    server.passMinutes(60)
    expect((await guest.refusal(getCustomer)).tag).toBe('TOKEN_EXPIRED')

    const { data } = await guest.call(refreshTokens, spending(guest.refreshToken))
    expect(data).toMatchObject({ auth_by: 'GUEST', customer: { is_account_guest: 1, transaction: 1 } })
    expect((await new Shopper(shop, data.access_token, '').reread(order)).id).toBe(order.id)
  })

  test('can spend a refresh token again after a lost reply, but only briefly', async () => {
    const guest = await (await openShop(server)).guest()
    await guest.call(refreshTokens, spending(guest.refreshToken))
    server.passMinutes(9)
    const { data } = await guest.call(refreshTokens, spending(guest.refreshToken))
    server.passMinutes(1)

    expect(outcomeOf(await guest.send(refreshTokens, spending(guest.refreshToken)))).toBe('TOKEN_INVALID')
    expect(outcomeOf(await guest.send(refreshTokens, spending(data.refresh_token ?? '')))).toBe('ok')
  })

  test('who signs out ends both tokens', async () => {
    const guest = await (await openShop(server)).guest()
    await guest.call(logout, {})
    expect((await guest.refusal(getCustomer)).tag).toBe('TOKEN_INVALID')
    expect((await guest.refusal(refreshTokens, spending(guest.refreshToken))).tag).toBe('TOKEN_INVALID')
  })

  test('has tokens that the database does not hold', async () => {
    const guest = await (await openShop(server)).guest()
    const stored = JSON.stringify(await server.query('select * from token_pairs'))
    expect(stored).not.toContain(guest.refreshToken)
    expect(stored).not.toContain(guest.headers.authorization?.replace('Bearer ', ''))
  })
})

describe('staff', () => {
  test('sign in with a cookie that scripts and other sites cannot use, and signing out ends it', async () => {
    const { email } = await (await openShop(server)).staff('dago')
    const browser = new Staff(server)
    expect((await browser.call(getStaff, {})).data).toBeNull()

    const { cookies } = await browser.send(staffLogin, {
      body: { email: email.toUpperCase(), password: PASSWORD },
    })
    const guarded = { httpOnly: true, sameSite: 'Strict', path: '/api' }
    expect(cookies).toMatchObject([guarded, guarded])
    expect((await browser.call(getStaff, {})).data).toMatchObject({
      role: 'staff',
      outlets: [{ url_id: 'dago' }],
    })

    const headers = { ...browser.headers }
    await browser.call(staffLogout, {})
    expect((await browser.refusal(getBoard, { headers })).tag).toBe('LOGIN_REQUIRED')
  })

  test('sign in again after thirty days', async () => {
    const staff = await (await openShop(server)).staff()
    server.passMinutes(30 * 24 * 60)
    expect((await staff.call(getStaff, {})).data).toBeNull()
  })

  test('get the same answer for a wrong password as for an unknown email', async () => {
    const staff = await (await openShop(server)).staff()
    const wrong = await staff.refusal(staffLogin, { body: { email: staff.email, password: 'nope' } })
    const unknown = await staff.refusal(staffLogin, {
      body: { email: 'nobody@staff.example', password: 'nope' },
    })
    expect(wrong.tag).toBe('LOGIN_FAILED')
    expect(unknown).toEqual(wrong)
  })

  test('are not locked out by a stranger, who is stopped after ten guesses', async () => {
    const staff = await (await openShop(server)).staff()
    const stranger = new Staff(server)
    const guess = () => stranger.send(staffLogin, { body: { email: staff.email, password: 'nope' } })

    const outcomes = (await Promise.all(Array.from({ length: 12 }, guess))).map(outcomeOf)
    expect(outcomes.filter((outcome) => outcome === 'LOGIN_FAILED')).toHaveLength(10)
    expect(await guess()).toMatchObject({ statusCode: 429, headers: { 'retry-after': '900' } })
    expect(
      outcomeOf(await staff.send(staffLogin, { body: { email: staff.email, password: PASSWORD } })),
    ).toBe('ok')
  })
})

describe("an owner's link", () => {
  const signUp = (browser: Staff, token: string, email = browser.email) =>
    browser.send(acceptInvite, { body: { token, name: 'Rina', email, password: PASSWORD } })

  test('works once, and is not spent by a mistake', async () => {
    const shop = await openShop(server)
    const token = await inviteOwner(server.services.db, shop.store.id, server.now)
    const browser = new Staff(server)

    expect(outcomeOf(await signUp(browser, token, 'not an email'))).toBe('INVALID_REQUEST')
    expect(outcomeOf(await signUp(browser, token, (await shop.staff('dago')).email))).toBe('EMAIL_TAKEN')
    expect(outcomeOf(await signUp(browser, token))).toBe('ok')
    expect((await browser.call(getStaff, {})).data).toMatchObject({
      role: 'owner',
      store: { url_id: shop.area },
    })
    expect(outcomeOf(await signUp(new Staff(server), token))).toBe('INVITE_NOT_FOUND')
  })

  test('lapses after a week', async () => {
    const token = await inviteOwner(server.services.db, (await openShop(server)).store.id, server.now)
    server.passMinutes(7 * 24 * 60)
    expect(outcomeOf(await signUp(new Staff(server), token))).toBe('INVITE_NOT_FOUND')
  })
})
