import { afterEach, expect, test } from 'vitest'
import { calculateOrder } from '../../src/contract/shop/checkout.ts'
import { getStaff } from '../../src/contract/console/shift.ts'
import { browseCombos } from '../../src/contract/console/combos.ts'
import { retireOutlet } from '../../src/contract/console/outlets.ts'
import { deleteProduct } from '../../src/contract/console/products.ts'
import { listVoucherForms, updateVoucher } from '../../src/contract/console/promotions.ts'
import { browseShelf, countStock, setSoldOut, untrackStock } from '../../src/contract/console/stock.ts'
import { assertInvariants } from './support/invariants.ts'
import { BAYU, openShopWithMembers, RINA, signIn } from './support/members.ts'
import { useServer } from './support/server.ts'
import { named, openShop } from './support/shop.ts'

const server = useServer()
const query = { url_id: 'kemang' }

afterEach(() => assertInvariants(server))

test('orders that were open when tracking ended take their units from a fresh count', async () => {
  const shop = await openShop(server)
  const [owner, guest, items] = [await shop.staff(), await shop.guest(), [await shop.line('Croissant')]]
  const [sold, rejected] = [await guest.order(items), await guest.order(items)]
  const shelf = await owner.call(browseShelf, { query: { ...query, kind: 'product' } })
  const params = { id: named(shelf.data, 'Croissant').entries[0]!.id }
  const { data } = await owner.call(untrackStock, { params, query })
  await owner.call(countStock, { params, query, body: { count: 3, as_of: data.as_of } })
  expect(await shop.stockOf('Croissant')).toEqual({ stock: 3, held: 2 })
  await owner.move(sold, 'accept', 'ready')
  await owner.move(rejected, 'reject')
  expect(await shop.stockOf('Croissant')).toEqual({ stock: 2, held: 0 })
})

test('an open order outlives its product', async () => {
  const shop = await openShop(server)
  const [owner, line] = [await shop.staff(), await shop.line('Last Slice')]
  const order = await (await shop.guest()).order([line])
  await owner.call(deleteProduct, { params: { id: line.product_id! } })
  expect((await owner.move(order, 'accept', 'ready', 'hand_over')).status_mark).toBe('picked_up')
})

test.each([
  [{ usage_limit: 1 }, 409],
  [{ per_customer_limit: 1 }, 200],
])('a voucher that was used twice may be given %j, which binds from then on', async (limit, forAnother) => {
  const shop = await openShopWithMembers(server, {
    vouchers: [{ title: 'Hemat', code: 'HEMAT', amount: 1000 }],
  })
  const [owner, rina, bayu] = [await shop.staff(), await signIn(shop), await signIn(shop, BAYU)]
  const [items, voucher] = [[await shop.line('Americano')], { discount_voucher_code: 'HEMAT' }]
  for (let use = 0; use < 2; use++) await rina.order(items, 'kemang', voucher)
  const form = (await owner.call(listVoucherForms, { query: {} })).data[0]!
  await owner.call(updateVoucher, { params: { id: form.id }, body: { ...form, ...limit } })
  const request = { query, body: { items, ...voucher } }
  expect((await rina.refusal(calculateOrder, request)).tag).toBe('DISCOUNT_VOUCHER_INVALID')
  expect((await bayu.send(calculateOrder, request)).statusCode).toBe(forAnother)
})

test('the dearest order earns, and the richest member spends, no more points than can be stored', async () => {
  const shop = await openShop(server, {
    loyalty: { spendPerPoint: 2, pointValue: 1 },
    members: [RINA],
    products: [{ name: 'Gold', variants: [{ price: 1e9 }] }],
    combos: [],
  })
  const [owner, rina, items] = [
    await shop.staff(),
    await signIn(shop),
    [await shop.line('Gold', { qty: 9999 })],
  ]
  for (let count = 0; count < 3; count++)
    await owner.move(await rina.order(items), 'accept', 'ready', 'hand_over', 'complete')
  expect((await rina.order(items, 'kemang', { use_points: 1 })).point_redeemed_amount).toBeGreaterThan(0)
})

test('a combo that is marked sold out is refused under its own name', async () => {
  const shop = await openShop(server)
  const [owner, guest] = [await shop.staff(), await shop.guest()]
  const items = [await shop.comboLine('Breakfast', ['Americano', 'Croissant'])]
  const { id } = named((await owner.call(browseCombos, { query: {} })).data, 'Breakfast')
  await owner.call(setSoldOut, { query, body: { kind: 'combo', ids: [id], sold_out: true } })
  expect((await guest.refusal(calculateOrder, { query, body: { items } })).message).toBe(
    'Breakfast is out of stock.',
  )
})

test('the console is told which outlets are retired', async () => {
  const owner = await (await openShop(server)).staff()
  const outlets = async () => (await owner.call(getStaff, {})).data!.outlets
  await owner.call(retireOutlet, {
    params: { id: named(await outlets(), 'Dago').id },
    body: { retired: true },
  })
  expect(await outlets()).toMatchObject([{ retired: false }, { name: 'Dago', retired: true }])
})
