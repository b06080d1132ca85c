import { describe, expect, test } from 'vitest'
import { createAddress, listAddresses } from '../../src/contract/shop/addresses.ts'
import { customerLogin, getCustomer, refreshTokens } from '../../src/contract/shop/auth.ts'
import { placeOrder } from '../../src/contract/shop/checkout.ts'
import {
  codeLogin,
  getAccountSettings,
  preRegister,
  resendRegistrationCode,
  sendLoginCode,
  sendRegistrationCode,
  type Unverified,
  verifyRegistration,
} from '../../src/contract/shop/members.ts'
import { listOrders } from '../../src/contract/shop/orders.ts'
import { jobHandlers } from '../../src/server/app/jobs.ts'
import { Client, outcomeOf } from './support/client.ts'
import {
  BAYU,
  codeIn,
  goLive,
  holderOf,
  HOME,
  MISSED_CALL,
  openShopWithMembers,
  register,
  RINA,
  signIn,
  SMS,
  startRegistering,
} from './support/members.ts'
import { useServer } from './support/server.ts'
import { openShop, PASSWORD, type Shop, type Shopper } from './support/shop.ts'

const server = useServer()

describe('registering', () => {
  test('a visitor fills in the form, enters the code and is a member who stays signed in', async () => {
    const shop = await openShop(server)
    const rina = await register(shop, await shop.visitor(), {
      ...RINA,
      email: ' Rina@Mail.Example',
      phone: '0813-1111-2222',
    })
    const { data } = await shop.call(refreshTokens, {
      body: { grant_type: 'refresh_token', refresh_token: rina.refreshToken },
    })

    expect(data).toMatchObject({
      auth_by: 'BASIC',
      customer: { name: RINA.name, email: RINA.email, phone: RINA.phone, is_account_guest: 0 },
    })
    const stored = JSON.stringify(
      await server.query('select * from customers where id = $1', [data.customer?.id]),
    )
    expect(stored).toContain('$argon2id$')
    expect(stored).not.toContain(PASSWORD)
  })

  test('the form says what is wrong with it, however a taken phone or email is typed', async () => {
    const visitor = await (await openShop(server, { members: [RINA] })).visitor()
    const tagFor = async (change: object) =>
      (await visitor.refusal(preRegister, { body: { ...BAYU, ...change } })).tag

    expect(await tagFor({ phone: '(+62) 813 1111 2222' })).toBe('PHONE_TAKEN')
    expect(await tagFor({ email: 'RINA@mail.example\u200b' })).toBe('EMAIL_TAKEN')
    expect(await tagFor({ phone: '12' })).toBe('INVALID_PHONE')
    expect(await tagFor({ email: 'bayu@mail' })).toBe('INVALID_EMAIL')
    expect(await tagFor({ password: 'seven77' })).toBe('WEAK_PASSWORD')
  })

  test('a store that wants strong passwords says so, and names the rule', async () => {
    const shop = await openShop(server)
    await server.query('update stores set strong_passwords = true where id = $1', [shop.store.id])
    const visitor = await shop.visitor()

    expect((await shop.call(getAccountSettings, {})).data.strong_password).toBe(1)
    expect((await visitor.refusal(preRegister, { body: RINA })).message).toContain('!@#$%^&*')
    expect(outcomeOf(await visitor.send(preRegister, { body: { ...RINA, password: 'Kopi#2025' } }))).toBe(
      'ok',
    )
  })

  test('a live store that can send no code takes no registrations', async () => {
    const shop = await openShop(server)
    await goLive(shop)
    expect((await shop.call(getAccountSettings, {})).data.otp_types).toEqual([])
    expect((await (await shop.visitor()).refusal(preRegister, { body: RINA })).tag).toBe(
      'CHANNEL_NOT_AVAILABLE',
    )
  })

  test("a stranger's unfinished form reserves nothing, and is refused once the owner has registered", async () => {
    const shop = await openShop(server)
    const stranger = await shop.visitor()
    const { data } = await stranger.call(preRegister, { body: { ...RINA, password: 'not her password' } })
    await register(shop, await shop.visitor())

    const resend = { body: { key_pre_register: data.key_pre_register, use_otp_type: SMS } }
    expect((await stranger.refusal(resendRegistrationCode, resend)).tag).toBe('PHONE_TAKEN')
    const login = { body: { username: RINA.email, password: 'not her password' } }
    expect((await stranger.refusal(customerLogin, login)).tag).toBe('LOGIN_FAILED')
  })

  test.each([
    ['PHONE_TAKEN', { phone: RINA.phone }],
    ['EMAIL_TAKEN', { email: RINA.email }],
  ])('two verifications at once make one account, and the other hears %s', async (tag, shared) => {
    const visitor = await (await openShop(server)).visitor()
    const first = await startRegistering(visitor)
    server.passMinutes(1)
    const second = await startRegistering(visitor, { ...BAYU, ...shared })

    const replies = await Promise.all(
      [first, second].map((body) => visitor.send(verifyRegistration, { body })),
    )
    expect(replies.map(outcomeOf).toSorted()).toEqual([tag, 'ok'])
  })

  test('somebody who left before the code signs in, and is led to finish', async () => {
    const shop = await openShop(server)
    const visitor = await shop.visitor()
    await visitor.call(preRegister, { body: RINA })
    const login = (password: string) =>
      visitor.refusal(customerLogin, { body: { username: RINA.phone, password } })

    expect(await login('a wrong password')).toMatchObject({ tag: 'LOGIN_FAILED', data: undefined })
    const refusal = await login(PASSWORD)
    expect(refusal).toMatchObject({ status: 403, tag: 'PHONE_UNVERIFIED', data: { phone: RINA.phone } })
    const { token } = refusal.data as Unverified
    const bearer = new Client(server, shop.area, { authorization: `Bearer ${token}` })
    expect((await bearer.refusal(getCustomer)).tag).toBe('TOKEN_INVALID')

    const sent = await visitor.call(resendRegistrationCode, {
      body: { key_pre_register: token, use_otp_type: MISSED_CALL },
    })
    const body = { key_pre_register: token, otp_code: codeIn(sent) }
    expect((await visitor.call(verifyRegistration, { body })).data.auth_by).toBe('BASIC')
  })

  test('a form works only in its own store and for a day, and is then swept with its code', async () => {
    const [shop, other] = [await openShop(server), await openShop(server)]
    const { key_pre_register: key } = await startRegistering(await shop.visitor())
    const tagFor = async (where: Shop, key_pre_register: string) => {
      const body = { key_pre_register, use_otp_type: SMS }
      return (await (await where.visitor()).refusal(sendRegistrationCode, { body })).tag
    }

    expect(await tagFor(other, key)).toBe('REGISTRATION_EXPIRED')
    expect(await tagFor(shop, `${key.slice(0, -8)}AAAAAAAA`)).toBe('REGISTRATION_EXPIRED')
    server.passMinutes(24 * 60 + 1)
    expect(await tagFor(shop, key)).toBe('REGISTRATION_EXPIRED')

    await jobHandlers(server.services)['forget-expired']({})
    for (const table of ['registrations', 'one_time_codes']) {
      expect(await server.query(`select from ${table} where store_id = $1`, [shop.store.id])).toEqual([])
    }
  })
})

describe('signing in with a password', () => {
  const tryAs = async (device: Client, username: string, password = PASSWORD): Promise<string> =>
    outcomeOf(await device.send(customerLogin, { body: { username, password } }))

  test('any way of typing the email or phone finds the member, in their own store only', async () => {
    const visitor = await (await openShopWithMembers(server)).visitor()
    for (const username of ['Rina@MAIL.example ', '0813 1111 2222', '6281311112222', '+62 813-1111-2222']) {
      const body = { username, password: PASSWORD, is_guest: 0, grant_type: 'password' }
      expect((await visitor.call(customerLogin, { body })).data.customer?.name).toBe(RINA.name)
    }
    expect(await tryAs(await (await openShop(server)).visitor(), RINA.email)).toBe('LOGIN_FAILED')
  })

  test('an unknown account is refused in the same words as a wrong password', async () => {
    const visitor = await (await openShopWithMembers(server)).visitor()
    const refusalFor = (username: string) =>
      visitor.refusal(customerLogin, { body: { username, password: 'x' } })

    const wrongPassword = await refusalFor(RINA.email)
    expect(wrongPassword.message).toBe('The email, phone number or password is wrong.')
    for (const unknown of ['nobody@mail.example', '0819 0000 1111', 'rina']) {
      expect(await refusalFor(unknown)).toEqual(wrongPassword)
    }
  })

  test('a guesser is stopped after ten tries, and the member is not', async () => {
    const shop = await openShopWithMembers(server)
    const guesser = await shop.visitor()
    for (let guess = 0; guess < 10; guess++) await tryAs(guesser, RINA.phone, 'guess')

    expect(await tryAs(guesser, '0813 1111 2222')).toBe('TOO_MANY_REQUESTS')
    expect(await tryAs(await shop.visitor(), RINA.phone)).toBe('ok')
    server.passMinutes(15)
    expect(await tryAs(guesser, RINA.phone)).toBe('ok')
  })

  test('guesses from many addresses close the password for a while, but not signing in by code', async () => {
    const shop = await openShopWithMembers(server)
    for (let address = 0; address < 5; address++) {
      const guesser = await shop.visitor()
      await Promise.all(Array.from({ length: 10 }, () => tryAs(guesser, RINA.phone, 'guess')))
    }
    const rina = await shop.visitor()
    expect(await tryAs(rina, RINA.phone)).toBe('TOO_MANY_REQUESTS')

    const otp_code = codeIn(
      await rina.call(sendLoginCode, { body: { phone: RINA.phone, use_otp_type: SMS } }),
    )
    expect(outcomeOf(await rina.send(codeLogin, { body: { phone: RINA.phone, otp_code } }))).toBe('ok')
  })
})

describe('a guest who becomes a member', () => {
  const ways: Record<string, (shop: Shop, guest: Shopper) => Promise<Shopper>> = {
    registering: (shop, guest) => register(shop, guest, BAYU),
    password: (shop, guest) => signIn(shop, RINA, guest),
    async code(shop, guest) {
      const { phone } = RINA
      const otp_code = codeIn(await guest.call(sendLoginCode, { body: { phone, use_otp_type: SMS } }))
      return holderOf(shop, await guest.call(codeLogin, { body: { phone, otp_code } }))
    },
  }

  test.each(Object.entries(ways))(
    'by %s keeps their orders and addresses, and the guest ends',
    async (_, become) => {
      const shop = await openShop(server, { members: [RINA] })
      const guest = await shop.guest()
      const checkout = await guest.checkout([await shop.line('Americano')])
      const { data: order } = await guest.call(placeOrder, checkout)
      await guest.call(createAddress, { body: HOME })
      const member = await become(shop, guest)

      expect((await member.call(placeOrder, checkout)).data.id).toBe(order.id)
      expect((await member.call(getCustomer, {})).data.transaction).toBe(1)
      expect((await member.call(listAddresses, { query: {} })).data).toMatchObject([
        { name: 'Home', is_default: 1 },
      ])
      expect((await guest.refusal(getCustomer)).tag).toBe('TOKEN_INVALID')
    },
  )

  test('adds to what the member had: one default address, and both orders though their keys are the same', async () => {
    const shop = await openShopWithMembers(server)
    const [rina, guest] = [await signIn(shop), await shop.guest()]
    const checkout = await rina.checkout([await shop.line('Americano')])
    for (const shopper of [rina, guest]) await shopper.call(placeOrder, checkout)
    await rina.call(createAddress, { body: HOME })
    await guest.call(createAddress, { body: { ...HOME, name: 'Office' } })
    await signIn(shop, RINA, guest)

    expect((await rina.call(listOrders, { query: {} })).data).toHaveLength(2)
    expect((await rina.call(listAddresses, { query: {} })).data).toMatchObject([
      { name: 'Home', is_default: 1 },
      { name: 'Office', is_default: 0 },
    ])
  })

  test('is known by their device: the same phone, or another member signing in, passes nothing on', async () => {
    const shop = await openShopWithMembers(server)
    const line = await shop.line('Americano')
    const body = { is_guest: 1, guest_name: 'Rina', guest_phone: RINA.phone } as const
    const guest = holderOf(shop, await (await shop.visitor()).call(customerLogin, { body }))
    await guest.order([line])
    const bayu = await signIn(shop, BAYU)
    await bayu.order([line])

    expect((await (await signIn(shop, RINA, bayu)).call(getCustomer, {})).data.transaction).toBe(0)
    expect((await guest.call(getCustomer, {})).data).toMatchObject({ is_account_guest: 1, transaction: 1 })
  })
})
