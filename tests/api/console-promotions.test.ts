import { expect, test } from 'vitest'
import { calculateOrder, placeOrder, type WireCartLine } from '../../src/contract/shop/checkout.ts'
import { findCatalogNames } from '../../src/contract/console/catalog-names.ts'
import { findMemberNames } from '../../src/contract/console/customers.ts'
import { getOutletForm, updateOutlet } from '../../src/contract/console/outlets.ts'
import {
  createVoucher,
  deleteVoucher,
  endVoucher,
  getPointsRules,
  getSale,
  getVoucherForm,
  listVoucherForms,
  NEW_VOUCHER,
  updatePointsRules,
  updateSale,
  updateVoucher,
  type VoucherFields,
} from '../../src/contract/console/promotions.ts'
import { getPoints } from '../../src/contract/shop/points.ts'
import { listVouchers } from '../../src/contract/shop/vouchers.ts'
import { BAYU, openShopWithMembers, signIn } from './support/members.ts'
import { useServer } from './support/server.ts'
import { openShop, type Shopper } from './support/shop.ts'

const server = useServer()
const HEMAT = { ...NEW_VOUCHER, title: 'Hemat', code: 'HEMAT', amount: 5000 }
const WITH_HEMAT = { discount_voucher_code: 'HEMAT' }

async function openCafe() {
  const shop = await openShopWithMembers(server)
  const owner = await shop.staff()
  const add = async (changes: Partial<VoucherFields> = {}) =>
    (await owner.call(createVoucher, { body: { ...HEMAT, ...changes } })).data
  return { shop, owner, add, rina: await signIn(shop), coffee: await shop.line('Americano') }
}

const refusalOf = (shopper: Shopper, items: WireCartLine[]) =>
  shopper.refusal(calculateOrder, {
    query: { url_id: 'kemang' },
    body: { items, remark: 'SELF PICK-UP', ...WITH_HEMAT },
  })

const codesFor = async (shopper: Shopper) =>
  (await shopper.call(listVouchers, { query: { url_id: 'kemang' } })).data.map(({ code }) => code)

test('a voucher keeps its terms, and takes its capped share off what it covers', async () => {
  const { shop, owner, add, rina, coffee } = await openCafe()
  const { data: groups } = await owner.call(findCatalogNames, { query: { kind: 'group', search: 'drinks' } })
  const terms = {
    amount: 0,
    rate: 12.5,
    max_discount: 3000,
    min_order: 20_000,
    usage_limit: 9,
    per_customer_limit: 2,
    active_date: '2025-01-10',
    expiry_date: '2025-01-31',
    range: { product_ids: [], group_ids: groups.map(({ id }) => id) },
    combo_ids: [],
  }
  const saved = await add({ ...terms, code: 'hemat' })
  expect(saved).toMatchObject({ ...terms, code: 'HEMAT', status: 'active', uses: 0 })
  expect((await owner.call(getVoucherForm, { params: saved })).data).toEqual(saved)

  const totalOf = async (items: WireCartLine[]) =>
    (await rina.checkout(items, 'kemang', WITH_HEMAT)).body.total
  expect(await totalOf([coffee, await shop.line('Croissant')])).toBe(33_500 - 1875)
  expect(await totalOf([{ ...coffee, qty: 2 }])).toBe(30_000 - 3000)
  expect((await refusalOf(rina, [coffee])).data).toEqual({ reason: 'under_minimum' })
})

test('the list is searched and paged, and says how each voucher stands', async () => {
  const { owner, add, rina, coffee } = await openCafe()
  await add({ usage_limit: 1 })
  await add({ title: 'Later', code: 'L', active_date: '2025-01-11' })
  await add({ title: 'Past', code: 'P', expiry_date: '2025-01-09' })
  await add({ title: 'Secret', code: 'S', is_public: false })
  expect(await codesFor(rina)).toEqual(['HEMAT'])
  await rina.order([coffee], 'kemang', WITH_HEMAT)

  const standing = async (query: object) =>
    (await owner.call(listVoucherForms, { query })).data.map(({ status, uses }) => `${status} ${uses}`)
  expect(await standing({})).toEqual(['active 0', 'expired 0', 'scheduled 0', 'used_up 1'])
  expect(await standing({ search: 'late' })).toEqual(['scheduled 0'])
  expect(await standing({ page: 2, per_page: 3 })).toEqual(['used_up 1'])
})

test('a used voucher is ended and kept, and an unused one deleted', async () => {
  const { owner, add, rina, coffee } = await openCafe()
  const params = await add()
  const order = await rina.order([coffee], 'kemang', WITH_HEMAT)
  const another = await rina.checkout([coffee], 'kemang', WITH_HEMAT)
  expect((await owner.refusal(deleteVoucher, { params: { id: params.id } })).tag).toBe('IN_USE')

  expect((await owner.call(endVoucher, { params, body: { ended: true } })).data).toMatchObject({
    status: 'ended',
    uses: 1,
  })
  expect(await codesFor(rina)).toEqual([])
  expect((await rina.refusal(placeOrder, another)).tag).toBe('DISCOUNT_VOUCHER_INVALID')
  await owner.call(endVoucher, { params, body: { ended: false } })
  expect(await codesFor(rina)).toEqual(['HEMAT'])

  await owner.move(order, 'reject')
  await owner.call(deleteVoucher, { params })
  expect((await owner.call(listVoucherForms, { query: {} })).data).toEqual([])
})

test('a voucher for one member does not open to all when that member has gone', async () => {
  const { shop, owner, add, rina, coffee } = await openCafe()
  const { data: found } = await owner.call(findMemberNames, { query: { kind: 'member', search: 'bayu' } })
  const voucher = await add({ customer_ids: found.map(({ id }) => id) })
  expect(await codesFor(await signIn(shop, BAYU))).toEqual(['HEMAT'])
  await server.query('delete from customers where id = $1', voucher.customer_ids)
  await owner.call(updateVoucher, { params: voucher, body: { ...voucher, title: 'Renamed' } })
  expect((await refusalOf(rina, [coffee])).data).toEqual({ reason: 'not_theirs' })
})

test('a voucher with a bad value, a taken code or a stale version is refused', async () => {
  const { owner, add } = await openCafe()
  const foreign = (await (await openShop(server)).product('Americano')).id
  const faults: [string, object][] = [
    ['code', { code: 'two words' }],
    ['amount', { amount: 0 }],
    ['amount', { amount: 0.5 }],
    ['rate', { rate: 101 }],
    ['expiry_date', { active_date: '2025-02-02', expiry_date: '2025-02-01' }],
    ['active_date', { active_date: 'soon' }],
    ['range', { range: { product_ids: [], group_ids: [] }, combo_ids: [] }],
    ['range.product_ids', { range: { product_ids: [foreign], group_ids: [] } }],
  ]
  for (const [field, changes] of faults) {
    const { fields } = await owner.refusal(createVoucher, { body: { ...HEMAT, ...changes } })
    expect(fields).toEqual({ [field]: expect.any(String) })
  }
  const body = await add()
  const params = { id: body.id }
  expect((await owner.refusal(createVoucher, { body: { ...HEMAT, code: 'hemat' } })).tag).toBe('NAME_TAKEN')
  await owner.call(updateVoucher, { params, body: { ...body, amount: 6000 } })
  expect((await owner.refusal(updateVoucher, { params, body })).tag).toBe('EDIT_CONFLICT')
})

test("a sale comes off one outlet's orders, and outlasts an edit of that outlet", async () => {
  const { owner, rina, coffee } = await openCafe()
  const { version, outlets } = (await owner.call(getSale, {})).data
  const params = { id: outlets[0]!.id }
  const { data: form } = await owner.call(getOutletForm, { params })
  const body = { version, outlets: [{ ...params, discount: 20 }] }
  expect((await owner.call(updateSale, { body })).data.outlets.map(({ discount }) => discount)).toEqual([
    20, 0,
  ])
  await owner.call(updateOutlet, { params, body: { ...form, name: 'Kemang Raya' } })
  expect((await rina.checkout([coffee])).body.total).toBe(12_000)
  expect((await owner.refusal(updateSale, { body })).tag).toBe('EDIT_CONFLICT')
})

test('points are earned by the rules, and kept when they are turned off', async () => {
  const { owner, rina, coffee } = await openCafe()
  const { version } = (await owner.call(getPointsRules, {})).data
  const body = { version, enabled: true, spend_per_point: 5000, point_value: 100 }
  expect((await owner.refusal(updatePointsRules, { body: { ...body, point_value: 5000 } })).status).toBe(400)
  const { data: saved } = await owner.call(updatePointsRules, { body })
  expect((await owner.refusal(updatePointsRules, { body })).tag).toBe('EDIT_CONFLICT')

  await owner.move(await rina.order([coffee]), 'accept', 'ready', 'hand_over', 'complete')
  expect((await rina.call(getPoints, { query: {} })).data).toMatchObject({ balance: 3, point_value: 100 })
  await owner.call(updatePointsRules, { body: { ...saved, enabled: false } })
  expect((await rina.call(getPoints, { query: {} })).data).toMatchObject({ balance: 3, point_value: 0 })
})

test("promotions are closed to outlet staff, and to another store's owner", async () => {
  const { shop, owner, add } = await openCafe()
  const voucher = await add()
  const request = { params: { id: voucher.id }, body: { ...voucher, ended: true } }
  const onOne = [getVoucherForm, updateVoucher, endVoucher, deleteVoucher]
  const others = [listVoucherForms, createVoucher, getSale, updateSale, getPointsRules, updatePointsRules]
  const staff = await shop.staff('kemang')
  for (const endpoint of [...onOne, ...others])
    expect((await staff.refusal(endpoint, request)).tag).toBe('OWNER_ONLY')

  const stranger = await (await openShop(server)).staff()
  for (const endpoint of onOne)
    expect((await stranger.refusal(endpoint, request)).tag).toBe('VOUCHER_NOT_FOUND')
  expect((await stranger.call(listVoucherForms, { query: {} })).data).toEqual([])
  const { outlets } = (await owner.call(getSale, {})).data
  const body = { ...(await stranger.call(getSale, {})).data, outlets }
  expect((await stranger.refusal(updateSale, { body })).tag).toBe('OUTLET_NOT_FOUND')
})
