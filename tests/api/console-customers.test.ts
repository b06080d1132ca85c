import { expect, test } from 'vitest'
import {
  adjustPoints,
  assignCustomerType,
  createCustomerType,
  deleteCustomerType,
  findMemberNames,
  getCustomer,
  listCustomers,
  listCustomerTypes,
  renameCustomerType,
} from '../../src/contract/console/customers.ts'
import { createVoucher, endVoucher, NEW_VOUCHER } from '../../src/contract/console/promotions.ts'
import { getPoints } from '../../src/contract/shop/points.ts'
import { listVouchers } from '../../src/contract/shop/vouchers.ts'
import { outcomeOf } from './support/client.ts'
import { BAYU, openShopWithMembers, RINA, signIn } from './support/members.ts'
import { useServer } from './support/server.ts'
import { named, names, openShop } from './support/shop.ts'

const server = useServer()

async function openCafe() {
  const shop = await openShopWithMembers(server, { loyalty: { spendPerPoint: 5000, pointValue: 100 } })
  const owner = await shop.staff()
  const list = (query: object = {}) => owner.call(listCustomers, { query })
  const params = { id: named((await list()).data, RINA.name).id }
  const detail = async () => (await owner.call(getCustomer, { params, query: {} })).data
  const addType = async (name: string) => (await owner.call(createCustomerType, { body: { name } })).data
  return { shop, owner, list, params, detail, addType }
}

test('orders count unless cancelled, and spend once it is paid', async () => {
  const { shop, owner, detail } = await openCafe()
  const rina = await signIn(shop)
  const items = [await shop.line('Americano')]
  await owner.move(await rina.order(items), 'accept', 'ready', 'hand_over', 'complete')
  await owner.move(await rina.order(items), 'reject')
  await rina.order(items)
  expect(await detail()).toMatchObject({
    order_count: 2,
    spend: 15_000,
    points: 3,
    orders: [
      { status: 'open' },
      { status: 'cancelled' },
      { status: 'completed', outlet: 'Kemang', total: 15_000 },
    ],
    point_entries: [{ kind: 'earned', points: 3 }],
  })
})

test('members, and guests who have ordered, are found by name, email or phone', async () => {
  const { shop, list } = await openCafe()
  await shop.guest('Only Looking')
  await (await shop.guest('Sari Dewi')).order([await shop.line('Americano')])
  expect(names(await list())).toEqual(['Sari Dewi', BAYU.name, RINA.name])
  expect(names(await list({ kind: 'guest' }))).toEqual(['Sari Dewi'])
  expect(await list({ page: 2, per_page: 2 })).toMatchObject({
    data: [{ name: RINA.name }],
    meta: { total: 3 },
  })
  for (const search of ['putri ri', 'RINA@mail', '0813-1111', '+62 813 1111 2222'])
    expect(names(await list({ search }))).toEqual([RINA.name])
  expect(names(await list({ search: '%' }))).toEqual([])
})

test('an adjustment is an entry in the ledger, whose reason the member does not see', async () => {
  const { shop, owner, params } = await openCafe()
  await owner.call(adjustPoints, { params, body: { points: 50, reason: 'Late order', balance: 0 } })
  const { data } = await owner.call(adjustPoints, {
    params,
    body: { points: -20, reason: 'Too many', balance: 50 },
  })
  expect(data.point_entries[0]).toMatchObject({ points: -20, reason: 'Too many', staff_name: 'Budi' })

  const rina = await signIn(shop)
  const seen = await rina.call(getPoints, { query: {} })
  expect(seen.data.balance).toBe(30)
  expect(JSON.stringify(seen)).not.toMatch(/Too many|Budi/)
  expect((await rina.checkout([await shop.line('Americano')], 'kemang', { use_points: 1 })).body.total).toBe(
    12_000,
  )
})

test('an adjustment needs a reason, never goes below zero, and counts once if sent twice', async () => {
  const { owner, params, detail } = await openCafe()
  const body = { points: 10, reason: 'Welcome', balance: 0 }
  for (const changes of [{ points: -1 }, { points: 0 }, { points: 1.5 }, { reason: ' ' }])
    expect((await owner.refusal(adjustPoints, { params, body: { ...body, ...changes } })).status).toBe(400)
  const replies = await Promise.all([1, 2].map(() => owner.send(adjustPoints, { params, body })))
  expect(replies.map(outcomeOf).toSorted()).toEqual(['EDIT_CONFLICT', 'ok'])
  expect((await detail()).points).toBe(10)
})

test('a guest has neither type nor points', async () => {
  const { shop, owner, list } = await openCafe()
  await (await shop.guest()).order([await shop.line('Americano')])
  const params = { id: (await list({ kind: 'guest' })).data[0]!.id }
  const body = { points: 1, reason: 'Gift', balance: 0, type_id: null, version: 'any' }
  for (const endpoint of [adjustPoints, assignCustomerType])
    expect((await owner.refusal(endpoint, { params, body })).message).toBe(
      'Only members have a type and points.',
    )
})

test('a type opens its vouchers to a member, and cannot be deleted while one is running', async () => {
  const { shop, owner, list, params, detail, addType } = await openCafe()
  const student = await addType('Student')
  const { data: voucher } = await owner.call(createVoucher, {
    body: { ...NEW_VOUCHER, title: 'Study', code: 'STUDY', rate: 10, customer_type_ids: [student.id] },
  })
  const rina = await signIn(shop)
  const offered = async () => (await rina.call(listVouchers, { query: { url_id: 'kemang' } })).data.length
  expect(await offered()).toBe(0)

  const body = { type_id: student.id, version: (await detail()).version }
  await owner.call(assignCustomerType, { params, body })
  expect((await owner.refusal(assignCustomerType, { params, body })).tag).toBe('EDIT_CONFLICT')
  expect(await offered()).toBe(1)
  expect(names(await list({ type_id: student.id }))).toEqual([RINA.name])
  expect((await owner.call(listCustomerTypes, {})).data).toEqual([{ ...student, members: 1 }])

  expect((await owner.refusal(deleteCustomerType, { params: student })).tag).toBe('IN_USE')
  await owner.call(endVoucher, { params: voucher, body: { ended: true } })
  await owner.call(deleteCustomerType, { params: student })
  expect((await detail()).type_id).toBeNull()
})

test('a type is renamed, but not to a taken name or from a stale form', async () => {
  const { owner, addType } = await openCafe()
  await addType('Reseller')
  const params = await addType('Student')
  const renaming = (name: string) => ({ params, body: { name, version: params.version } })
  expect((await owner.refusal(renameCustomerType, renaming('reseller'))).tag).toBe('NAME_TAKEN')
  await owner.call(renameCustomerType, renaming('STUDENT'))
  expect((await owner.refusal(renameCustomerType, renaming('Pupil'))).tag).toBe('EDIT_CONFLICT')
  expect(names(await owner.call(findMemberNames, { query: { kind: 'type' } }))).toEqual([
    'Reseller',
    'STUDENT',
  ])
})

test("customers are closed to outlet staff, and to another store's owner", async () => {
  const { shop, owner, params, detail, addType } = await openCafe()
  const type = await addType('Student')
  const { version } = await detail()
  const body = { name: 'X', points: 1, reason: 'Gift', balance: 0, type_id: null, version }
  const onCustomer = [getCustomer, adjustPoints, assignCustomerType]
  const onType = [renameCustomerType, deleteCustomerType]
  const staff = await shop.staff('kemang')
  for (const endpoint of [
    ...onCustomer,
    ...onType,
    listCustomers,
    findMemberNames,
    listCustomerTypes,
    createCustomerType,
  ])
    expect((await staff.refusal(endpoint, { params, body })).tag).toBe('OWNER_ONLY')

  const stranger = await (await openShop(server)).staff()
  for (const endpoint of onCustomer)
    expect((await stranger.refusal(endpoint, { params, body })).status).toBe(404)
  for (const endpoint of onType)
    expect((await stranger.refusal(endpoint, { params: type, body })).status).toBe(404)
  expect(names(await stranger.call(listCustomers, { query: {} }))).toEqual([])
  expect(
    names(await stranger.call(findMemberNames, { query: { kind: 'member', ids: String(params.id) } })),
  ).toEqual([])
  const { data: foreign } = await stranger.call(createCustomerType, { body })
  expect(
    (await owner.refusal(assignCustomerType, { params, body: { version, type_id: foreign.id } })).status,
  ).toBe(404)
})

test('a long history of points is paged, for the owner and for the member', async () => {
  const { shop, owner, params, detail } = await openCafe()
  const before = (await detail()).point_entries.length
  await server.query(
    "insert into point_entries (customer_id, kind, points, at) select $1, 'granted', n, now() from generate_series(1, 52) n",
    [params.id],
  )
  const { data: older } = await owner.call(getCustomer, { params, query: { point_entries_page: 2 } })
  expect(older).toMatchObject({
    point_entries_meta: { current_page: 2, last_page: 2 },
    orders_meta: { last_page: 1 },
  })
  expect(older.point_entries.slice(0, 2).map(({ points }) => points)).toEqual([2, 1])

  const { data, meta } = await (await signIn(shop)).call(getPoints, { query: { page: 2 } })
  expect(meta).toMatchObject({ total: before + 52, last_page: 2 })
  expect(data.entries.slice(0, 2).map(({ points }) => points)).toEqual([2, 1])
})

test('a long history of orders is paged', async () => {
  const { shop, owner, params, detail } = await openCafe()
  const [rina, items] = [await signIn(shop), [await shop.line('Americano')]]
  const first = await owner.move(await rina.order(items), 'reject')
  for (let count = 0; count < 50; count++) await owner.move(await rina.order(items), 'reject')
  expect((await detail()).orders_meta).toMatchObject({ current_page: 1, last_page: 2 })
  const { data } = await owner.call(getCustomer, { params, query: { orders_page: 2 } })
  expect(data.orders.map(({ id }) => id)).toEqual([first.id])
})
