import type { InjectOptions } from 'fastify'
import { beforeAll, expect, test } from 'vitest'
import { customerLogin } from '../../src/contract/shop/auth.ts'
import { getProduct, listProducts } from '../../src/contract/shop/catalog.ts'
import { calculateOrder, placeOrder } from '../../src/contract/shop/checkout.ts'
import { acceptInvite } from '../../src/contract/console/shift.ts'
import { listOrders } from '../../src/contract/shop/orders.ts'
import { refusalIn } from './support/client.ts'
import { newMember } from './support/members.ts'
import { useServer } from './support/server.ts'
import { openShop, PHONE, type Shop, type Shopper, Staff } from './support/shop.ts'

const server = useServer()
let shop: Shop
let guest: Shopper
const query = { url_id: 'kemang' }

beforeAll(async () => {
  shop = await openShop(server, { urlId: 'cafe' })
  guest = await shop.guest()
})

const posting = (body: string, type = 'application/json'): InjectOptions => ({
  method: 'POST',
  url: '/api/en/cafe/tracking/lookup',
  headers: { 'content-type': type },
  body,
})

test.each<[string, InjectOptions, number, string]>([
  ['malformed JSON', posting('{"order_no": '), 400, 'not valid JSON'],
  ['JSON that sets a prototype', posting('{"__proto__": {"a": 1}}'), 400, 'not valid JSON'],
  ['a value that cannot be printed', posting('{"phone": {"toString": 1}}'), 400, 'phone must be text'],
  ['an empty body', posting(''), 400, 'body is required'],
  ['a list for a body', posting('[]'), 400, 'body must be an object'],
  ['null for a body', posting('null'), 400, 'body must be an object'],
  ['a form', posting('order_no=1', 'application/x-www-form-urlencoded'), 400, 'application/json'],
  ['plain text', posting('{}', 'text/plain'), 400, 'application/json'],
  ['a body 17 levels deep', posting(`${'['.repeat(17)}${']'.repeat(17)}`), 400, '16 levels'],
  ['a body 100,000 levels deep', posting(`${'['.repeat(1e5)}${']'.repeat(1e5)}`), 400, '16 levels'],
  ['a body over 256 kB', posting(JSON.stringify('x'.repeat(256 * 1024))), 413, '256 kB'],
  ['a broken escape in the path', { url: '/api/en/cafe/tracking/%E0%A4%A' }, 400, 'percent escape'],
  [
    'a very long path parameter',
    { url: `/api/en/cafe/tracking/${'x'.repeat(2000)}` },
    404,
    'nothing at this address',
  ],
  ['a NUL for a store', { url: '/api/en/%00/store' }, 404, 'no store'],
  ['an unknown call', { url: '/api/en/cafe/nothing' }, 404, 'nothing at this address'],
  ['an unknown method', { method: 'DELETE', url: '/api/id/cafe/store' }, 404, 'tidak ditemukan'],
  ['an unknown locale', { url: '/api/fr/cafe/store' }, 404, 'no locale "fr"'],
])('%s is refused in the envelope, with the cause', async (_what, request, status, cause) => {
  expect(refusalIn(await server.app.inject(request))).toMatchObject({
    status,
    message: expect.stringContaining(cause),
  })
})

test.each([
  [{ url_id: '' }, 'url_id is required.'],
  [{ page: 'two' }, 'page must be a whole number.'],
  [{ per_page: 101 }, 'per_page must be from 1 to 100.'],
  [{ search_operator: ['>'] }, 'search_operator.0 must be one of: like, =.'],
  [{ url_id: '\0\u200B' }, 'url_id is required.'],
  [{ search_text: ['a', 'b'] }, 'search_column.1 is required.'],
  [{ search_column: ['is_sale'], search_text: ['yes'] }, 'search_text for is_sale must be 0 or 1.'],
  [
    { search_column: ['klasifikasi_id'], search_text: ['99999999999'] },
    "search_text for klasifikasi_id must be a group's id.",
  ],
])('a list asked for with %j names the field', async (change, message) => {
  const refusal = await shop.refusal(listProducts, { query: { ...query, ...change } })
  expect(refusal).toMatchObject({ status: 400, tag: 'INVALID_REQUEST', message })
})

test.each([
  [[], 'items must have 1 to 200 entries.'],
  [[{ product_id: 1, qty: 0 }], 'items.0.qty must be from 1 to 9999.'],
  [[{ product_id: 1, qty: 1.5 }], 'items.0.qty must be a whole number.'],
  [[{ product_id: 2 ** 31, qty: 1 }], 'items.0.product_id must be from 1 to 2147483647.'],
  [[{ qty: 1 }], 'items.0 must have either product_id or product_combo_id.'],
  [[null], 'items.0 must be an object.'],
])('a cart of %j names the field', async (items, message) => {
  expect(await guest.refusal(calculateOrder, { query, body: { items } })).toMatchObject({
    status: 400,
    message,
  })
})

test('a cart takes 200 lines of 9,999, and no more lines', async () => {
  const big = await openShop(server, {
    products: Array.from({ length: 200 }, (_, index) => ({
      name: `Gold ${index}`,
      variants: [{ price: 2e9, stock: 9999 }],
    })),
    combos: [],
  })
  const pages = await Promise.all(
    [1, 2].map((page) => big.call(listProducts, { query: { ...query, page, per_page: 100 } })),
  )
  const items = pages.flatMap(({ data }) => data.map(({ id }) => ({ product_id: id, qty: 9999 })))
  const buyer = await newMember(big)

  expect((await buyer.order(items)).total_amount).toBe(200 * 9999 * 2e9)
  expect((await buyer.refusal(calculateOrder, { query, body: { items: [...items, items[0]] } })).status).toBe(
    400,
  )
})

test('every faulty field is named, in Indonesian too', async () => {
  const visitor = Object.assign(await shop.visitor(), { locale: 'id' })
  const { fields } = await visitor.refusal(customerLogin, {
    body: { is_guest: 1, guest_name: 'x'.repeat(101) },
  })
  expect(fields).toEqual({
    guest_name: 'guest_name harus 1 sampai 100 karakter.',
    guest_phone: 'guest_phone wajib diisi.',
  })
})

test('an order without an idempotency key is refused', async () => {
  const request = await guest.checkout([await shop.line('Americano')])
  expect((await guest.refusal(placeOrder, { ...request, headers: {} })).message).toBe(
    'idempotency-key is required.',
  )
})

test('an id that is no number, an unknown status and a bad date are refused', async () => {
  const searching = (column: string) => ({ query: { search_column: [column], search_text: ['soon'] } })
  expect((await shop.refusal(getProduct, { params: { id: 'abc' }, query })).message).toBe(
    'id must be a whole number.',
  )
  expect((await guest.refusal(listOrders, searching('status_mark'))).message).toContain(
    'active, waiting_for_payment',
  )
  expect((await guest.refusal(listOrders, searching('order_date'))).message).toContain('must be a date')
})

test('a refusal never repeats a password', async () => {
  const body = { token: 't', name: 'Rina', email: 'rina@staff.example', password: 'hunter2' }
  const response = await new Staff(server).send(acceptInvite, { body })
  expect(refusalIn(response).message).toBe('password must have 8 to 200 characters.')
  expect(response.body).not.toContain('hunter2')
})

test('fields that the contract does not know are ignored', async () => {
  const body = {
    is_guest: 1,
    guest_name: 'Sari',
    guest_phone: PHONE,
    client_secret: 'x',
    kind: 'member',
  } as const
  expect((await guest.call(customerLogin, { body })).data.auth_by).toBe('GUEST')
})
