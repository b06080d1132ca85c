import { describe, expect, test } from 'vitest'
import {
  createVoucher,
  endVoucher,
  NEW_VOUCHER,
  updateVoucher,
} from '../../src/contract/console/promotions.ts'
import { calculateOrder, placeOrder } from '../../src/contract/shop/checkout.ts'
import { cancelOrder } from '../../src/contract/shop/orders.ts'
import { updateProfile } from '../../src/contract/shop/profile.ts'
import { getStore } from '../../src/contract/shop/store.ts'
import { checkVoucher, listVouchers } from '../../src/contract/shop/vouchers.ts'
import { atOnce } from './support/at-once.ts'
import { outcomeOf } from './support/client.ts'
import { RINA, signIn } from './support/members.ts'
import { useServer } from './support/server.ts'
import { PHONE } from './support/shop.ts'
import { openRoom, sitDown } from './support/tables.ts'

const server = useServer()
const query = { url_id: 'kemang' }
const ONCE = { discount_voucher_code: 'ONCE' }
const OTHER_PHONE = '0813 1111 2222'

/** `ONCE` is open to guests, once each. `CLUB` was stored with no word about guests. */
async function open(terms = {}) {
  const vouchers = [{ title: 'Club', code: 'CLUB', amount: 1000 }]
  const shop = await openRoom(server, {}, { members: [RINA], vouchers })
  const owner = await shop.staff()
  const add = async (code, more) => {
    const body = { ...NEW_VOUCHER, title: code, code, amount: 5000, for_guests: true, ...more }
    return (await owner.call(createVoucher, { body })).data
  }
  const voucher = await add('ONCE', { per_customer_limit: 1, ...terms })
  const items = [await shop.line('Americano')]
  async function guestWith(phone) {
    const guest = await shop.guest()
    await guest.call(updateProfile, { body: { name: 'Sari', guest_phone: phone } })
    return guest
  }
  async function effectOf(shopper, choices = ONCE) {
    const { data, error } = (
      await shopper.send(calculateOrder, { query, body: { items, ...choices } })
    ).json()
    return data?.discount_voucher_amount ?? error.data?.reason ?? error.error_tagging
  }
  return { shop, owner, add, voucher, items, guestWith, effectOf }
}

describe('a voucher that is open to guests', () => {
  test('is the only kind that they see or use, for as long as the store has one', async () => {
    const { shop, owner, voucher, effectOf } = await open()
    const visitor = await shop.visitor()
    expect((await visitor.call(listVouchers, { query })).data.map(({ code }) => code)).toEqual(['ONCE'])
    expect(await effectOf(visitor)).toBe(5000)
    expect(await effectOf(visitor, { discount_voucher_code: 'CLUB' })).toBe('members_only')

    const params = { id: voucher.id }
    const { for_guests: _, ...older } = voucher
    expect((await owner.call(updateVoucher, { params, body: older })).data.for_guests).toBe(true)
    const mixed = { ...voucher, customer_ids: [1] }
    expect((await owner.refusal(updateVoucher, { params, body: mixed })).message).toContain('for_guests')

    expect((await shop.call(getStore, {})).data.has_guest_vouchers).toBe(1)
    await owner.call(endVoucher, { params, body: { ended: true } })
    expect((await shop.call(getStore, {})).data.has_guest_vouchers).toBeUndefined()
  })

  test('counts by phone number, however it is written and whoever gives it', async () => {
    const { shop, items, guestWith, effectOf } = await open()
    const first = await guestWith(PHONE)
    const order = await first.order(items, 'kemang', ONCE)
    const again = await guestWith('+62 812-9988-7766')
    expect(await effectOf(again)).toBe('already_used')
    await first.call(cancelOrder, { params: { id: order.id }, body: {} })
    expect(await effectOf(again)).toBe(5000)

    await (await signIn(shop)).order(items, 'kemang', ONCE)
    expect(await effectOf(await guestWith(RINA.phone))).toBe('already_used')

    // Two uses by two numbers may end up in one account, which is no fault for the doctor.
    await again.order(items, 'kemang', ONCE)
    await signIn(shop, RINA, again)
  })

  test('goes to one of several guests who give one number at once', async () => {
    const { shop, items } = await open()
    const guests = await Promise.all([shop.guest(), shop.guest(), shop.guest()])
    const tasks = await Promise.all(
      guests.map(async (guest) => {
        const request = await guest.checkout(items, 'kemang', ONCE)
        return () => guest.send(placeOrder, request)
      }),
    )
    const outcomes = (await atOnce(server, 'vouchers', tasks)).map(outcomeOf)
    expect(outcomes.toSorted()).toEqual(['DISCOUNT_VOUCHER_INVALID', 'DISCOUNT_VOUCHER_INVALID', 'ok'])
  })

  test('does not pass to a corrected number that has used it already', async () => {
    const { items, guestWith } = await open()
    await (await guestWith(PHONE)).order(items, 'kemang', ONCE)
    const guest = await guestWith(OTHER_PHONE)
    const request = await guest.checkout(items, 'kemang', ONCE)
    async function phoneAfterRetry(phone) {
      await guest.call(updateProfile, { body: { name: 'Sari', guest_phone: phone } })
      const { id } = (await guest.call(placeOrder, request)).data
      return server.query('select customer_phone as phone from orders where id = $1', [id])
    }
    await guest.call(placeOrder, request)
    expect(await phoneAfterRetry(PHONE)).toEqual([{ phone: '+6281311112222' }])
    expect(await phoneAfterRetry('0813 1111 3333')).toEqual([{ phone: '+6281311113333' }])
  })

  test('serves a diner who gave no number only if it has no limit for each', async () => {
    const { shop, add, items, effectOf } = await open()
    await add('ANY', {})
    const diner = await sitDown(shop)
    expect(await effectOf(diner, { ...diner.atTable, ...ONCE })).toBe('needs_phone')
    expect((await diner.round(items, { discount_voucher_code: 'ANY' })).discount_voucher_code).toBe('ANY')
  })

  test('cannot be guessed by becoming a new guest, and guessing shuts nobody out of a public one', async () => {
    const { shop, add, effectOf } = await open()
    await add('SECRET', { is_public: false })
    const [first, second, elsewhere] = [await shop.visitor(), await shop.guest(), await shop.visitor()]
    second.address = first.address
    for (let guess = 0; guess < 30; guess++)
      await first.send(checkVoucher, { query: { code: `GUESS${guess}` } })

    const secret = { discount_voucher_code: 'SECRET' }
    expect(await effectOf(second, secret)).toBe('TOO_MANY_REQUESTS')
    expect(outcomeOf(await second.send(checkVoucher, { query: { code: 'SECRET' } }))).toBe(
      'TOO_MANY_REQUESTS',
    )
    expect([await effectOf(second), await effectOf(elsewhere, secret)]).toEqual([5000, 5000])
  })
})

test("a link's code says what stands in its way, and hides what is for others", async () => {
  const { shop, owner, add, voucher, items } = await open({ min_order: 99_000 })
  const croissant = await shop.product('Croissant')
  const [rina] = await server.query(`select id from customers where store_id = $1`, [shop.store.id])
  await add('OLD', { expiry_date: '2025-01-09', for_guests: false })
  await add('BAKED', { range: { product_ids: [croissant.id], group_ids: [] }, combo_ids: [] })
  await add('RINA', { customer_ids: [rina.id], for_guests: false })
  const visitor = await shop.visitor()
  async function check(code, more = {}) {
    const { data, obstacle } = await visitor.call(checkVoucher, { query: { code, ...more } })
    return [data?.code ?? null, obstacle?.message ?? null]
  }

  expect(await check(' once ')).toEqual(['ONCE', null])
  expect(await check('OLD')).toEqual(['OLD', 'Voucher OLD ended on 9 Jan 2025.'])
  expect(await check('CLUB')).toEqual(['CLUB', 'Voucher CLUB is for members. Log in or register to use it.'])
  expect(await check('RINA')).toEqual([null, 'Voucher RINA is for members. Log in or register to use it.'])
  expect((await check('BAKED', { product_ids: items[0].product_id }))[1]).toContain('It is for Croissant')
  expect(await check('BAKED', { product_ids: `9999999999,${croissant.id}` })).toEqual(['BAKED', null])
  await owner.call(endVoucher, { params: { id: voucher.id }, body: { ended: true } })
  expect(await check('ONCE')).toEqual([null, 'Voucher ONCE has ended.'])
})

test("a voucher's old code works, within the same limits, until the owner stops it", async () => {
  const { shop, owner, add, voucher, items, effectOf } = await open({ is_public: false })
  const params = { id: voucher.id }
  const save = async (body: typeof voucher, more: object) =>
    (await owner.call(updateVoucher, { params, body: { ...body, ...more } })).data
  const renamed = await save(await save(voucher, { code: 'SECOND' }), { code: 'THIRD' })
  expect(renamed.old_codes).toEqual(['ONCE', 'SECOND'])
  const guest = await shop.guest()
  expect((await guest.call(checkVoucher, { query: { code: 'once' } })).data?.code).toBe('THIRD')
  expect((await guest.order(items, 'kemang', ONCE)).total_amount).toBe(10_000)
  expect(await effectOf(guest, { discount_voucher_code: 'THIRD' })).toBe('already_used')
  await expect(add('ONCE', {})).rejects.toThrow('old code of the voucher THIRD')

  const back = await save(renamed, { code: 'SECOND', stop_codes: ['ONCE'] })
  expect(back.old_codes).toEqual(['THIRD'])
  expect(await effectOf(await shop.visitor())).toBe('DISCOUNT_VOUCHER_INVALID')
  expect((await add('ONCE', {})).code).toBe('ONCE')
})
