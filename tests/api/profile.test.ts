import { describe, expect, test } from 'vitest'
import { createAddress } from '../../src/contract/shop/addresses.ts'
import { customerLogin, getCustomer } from '../../src/contract/shop/auth.ts'
import { placeOrder } from '../../src/contract/shop/checkout.ts'
import { getBoard } from '../../src/contract/console/shift.ts'
import { codeLogin, sendLoginCode } from '../../src/contract/shop/members.ts'
import { trackOrder } from '../../src/contract/shop/orders.ts'
import {
  changeEmail,
  changePassword,
  changePhone,
  checkPassword,
  checkPasswordCode,
  deleteAccount,
  exportData,
  sendPasswordCode,
  sendPhoneCode,
} from '../../src/contract/shop/profile.ts'
import { outcomeOf } from './support/client.ts'
import {
  BAYU,
  codeIn,
  HOME,
  MISSED_CALL,
  NEW_PASSWORD,
  NEW_PHONE,
  openShopWithMembers,
  otherThan,
  register,
  RINA,
  signIn,
  SMS,
} from './support/members.ts'
import { useServer } from './support/server.ts'
import { PASSWORD, type Shopper } from './support/shop.ts'

const server = useServer()

const movingTo = (new_phone: string) => ({
  body: { new_phone, password: PASSWORD, use_otp_type: MISSED_CALL },
})
const phoneCode = async (member: Shopper) => ({
  body: { otp_code: codeIn(await member.call(sendPhoneCode, movingTo(NEW_PHONE))) },
})

test('every call that takes the current password checks it, and they share one limit', async () => {
  const rina = await signIn(await openShopWithMembers(server))
  const body = { password: 'a guess', new_email: 'new@mail.example', new_phone: NEW_PHONE, use_otp_type: SMS }
  const calls = [checkPassword, changeEmail, sendPhoneCode, sendPasswordCode, deleteAccount]
  for (const endpoint of [...calls, ...calls]) {
    expect(await rina.refusal(endpoint, { body })).toMatchObject({ status: 422, tag: 'WRONG_PASSWORD' })
  }
  expect((await rina.refusal(checkPassword, { body: { password: PASSWORD } })).tag).toBe('TOO_MANY_REQUESTS')
})

test("a member changes their email to a free one, and not to somebody else's", async () => {
  const shop = await openShopWithMembers(server)
  const rina = await signIn(shop)
  const change = async (new_email: string) =>
    outcomeOf(await rina.send(changeEmail, { body: { new_email, password: PASSWORD } }))

  expect(await change('BAYU@mail.example')).toBe('EMAIL_TAKEN')
  expect(await change('rina')).toBe('INVALID_EMAIL')
  expect(await change('Rina@Work.example')).toBe('ok')
  await signIn(shop, { ...RINA, email: 'rina@work.example' })
  await expect(signIn(shop)).rejects.toThrow('LOGIN_FAILED')
})

describe('changing phone', () => {
  test('proves the new number, and voids a code that went to the old one', async () => {
    const shop = await openShopWithMembers(server)
    const rina = await signIn(shop)
    const toOld = await rina.call(sendPasswordCode, { body: { password: PASSWORD, use_otp_type: SMS } })
    const sent = await rina.call(sendPhoneCode, movingTo('0815 5555 6666'))
    expect(sent.data).toMatchObject({ phone: NEW_PHONE, detail: { expires_in: 120 } })

    expect((await rina.call(changePhone, { body: { otp_code: codeIn(sent) } })).data.phone).toBe(NEW_PHONE)
    expect((await rina.refusal(checkPasswordCode, { body: { otp_code: codeIn(toOld) } })).tag).toBe(
      'CODE_INVALID',
    )
    await rina.call(customerLogin, { body: { username: NEW_PHONE, password: PASSWORD } })
  })

  test("refuses the same number, another member's, and another member's code", async () => {
    const shop = await openShopWithMembers(server)
    const [rina, bayu] = [await signIn(shop), await signIn(shop, BAYU)]

    expect((await rina.refusal(sendPhoneCode, movingTo('081311112222'))).tag).toBe('SAME_PHONE')
    expect((await rina.refusal(sendPhoneCode, movingTo(BAYU.phone))).tag).toBe('PHONE_TAKEN')
    expect((await bayu.refusal(changePhone, await phoneCode(rina))).tag).toBe('CODE_INVALID')
  })

  test('gives a number that two members want to only one', async () => {
    const shop = await openShopWithMembers(server)
    const [rina, bayu] = [await signIn(shop), await signIn(shop, BAYU)]
    const hers = await phoneCode(rina)
    server.passMinutes(1)
    const his = await phoneCode(bayu)

    const replies = await Promise.all([rina.send(changePhone, hers), bayu.send(changePhone, his)])
    expect(replies.map(outcomeOf).toSorted()).toEqual(['PHONE_TAKEN', 'ok'])
  })

  test('needs the password, unless the member has no email', async () => {
    const shop = await openShopWithMembers(server)
    const rina = await signIn(shop)
    const request = { body: { new_phone: NEW_PHONE, use_otp_type: SMS } }

    expect(outcomeOf(await rina.send(sendPhoneCode, request))).toBe('WRONG_PASSWORD')
    await server.query('update customers set email = null where store_id = $1', [shop.store.id])
    expect(outcomeOf(await rina.send(sendPhoneCode, request))).toBe('ok')
  })
})

test('a new password needs the code, keeps this login, and ends the others and their codes', async () => {
  const shop = await openShopWithMembers(server)
  const [phone, laptop] = [await signIn(shop), await signIn(shop)]
  const loginCode = codeIn(
    await laptop.call(sendLoginCode, { body: { phone: RINA.phone, use_otp_type: SMS } }),
  )
  const otp_code = codeIn(
    await phone.call(sendPasswordCode, { body: { password: PASSWORD, use_otp_type: SMS } }),
  )
  const change = async (body: object) =>
    outcomeOf(await phone.send(changePassword, { body: { otp_code, new_password: NEW_PASSWORD, ...body } }))

  await phone.call(checkPasswordCode, { body: { otp_code } })
  expect(await change({ otp_code: otherThan(otp_code) })).toBe('CODE_INVALID')
  expect(await change({ new_password: 'short' })).toBe('WEAK_PASSWORD')
  expect(await change({})).toBe('ok')

  await phone.call(checkPassword, { body: { password: NEW_PASSWORD } })
  expect((await laptop.refusal(getCustomer)).tag).toBe('TOKEN_INVALID')
  const login = { body: { phone: RINA.phone, otp_code: loginCode } }
  expect((await phone.refusal(codeLogin, login)).tag).toBe('CODE_INVALID')
})

test("a member's export has their profile, addresses and orders, and nobody else's", async () => {
  const shop = await openShopWithMembers(server)
  const [rina, bayu] = [await signIn(shop), await signIn(shop, BAYU)]
  const line = await shop.line('Americano')
  const order = await rina.order([line])
  await bayu.order([line])
  await rina.call(createAddress, { body: HOME })

  const { data } = await rina.call(exportData, {})
  expect(data).toMatchObject({
    profile: { email: RINA.email, phone: RINA.phone },
    addresses: [HOME],
    orders: [order],
  })
  expect(JSON.stringify(data)).not.toContain('argon2')
})

describe('deleting an account', () => {
  const proof = { body: { password: PASSWORD } }

  test('waits until the last order has been handed over', async () => {
    const shop = await openShopWithMembers(server)
    const [rina, staff] = [await signIn(shop), await shop.staff()]
    const order = await rina.order([await shop.line('Americano')])

    for (const event of ['accept', 'ready', 'hand_over'] as const) {
      expect(outcomeOf(await rina.send(deleteAccount, proof))).toBe('ORDERS_UNDER_WAY')
      await staff.move(order, event)
    }
    expect(outcomeOf(await rina.send(deleteAccount, proof))).toBe('ok')
    expect((await staff.move(order, 'complete')).status_mark).toBe('completed')
  })

  test('leaves the orders without anything personal, and frees the phone and email', async () => {
    const shop = await openShopWithMembers(server)
    const [rina, staff] = [await signIn(shop), await shop.staff()]
    const { id } = (await rina.call(getCustomer, {})).data
    const checkout = await rina.checkout([
      { ...(await shop.line('Americano')), note: 'Write Rina on the cup' },
    ])
    const { data: order } = await rina.call(placeOrder, {
      ...checkout,
      body: { ...checkout.body, notes: 'Rina is at Jl. Melati 5' },
    })
    await staff.move(order, 'accept', 'ready', 'hand_over')
    await rina.call(createAddress, { body: HOME })
    await rina.call(deleteAccount, proof)

    const board = await staff.call(getBoard, { query: {} })
    expect(board.data).toMatchObject([{ order_no: order.order_no, total_amount: order.total_amount }])
    expect(JSON.stringify(board)).not.toMatch(/Rina|81311112222/)
    expect((await shop.refusal(trackOrder, { params: { token: order.tracking_token ?? '' } })).status).toBe(
      404,
    )
    expect(await server.query('select from addresses where customer_id = $1', [id])).toEqual([])
    expect((await rina.refusal(getCustomer)).tag).toBe('TOKEN_INVALID')

    const again = await register(shop, await shop.visitor())
    expect((await again.call(getCustomer, {})).data.transaction).toBe(0)
  })

  test('and ordering at the same moment never leaves an open order without its owner', async () => {
    const shop = await openShopWithMembers(server)
    const rina = await signIn(shop)
    const checkout = await rina.checkout([await shop.line('Americano')])
    const replies = await Promise.all([rina.send(deleteAccount, proof), rina.send(placeOrder, checkout)])
    expect(['ORDERS_UNDER_WAY,ok', 'ok,TOKEN_INVALID']).toContain(replies.map(outcomeOf).join())
  })
})
