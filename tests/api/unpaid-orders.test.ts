import { describe, expect, test } from 'vitest'
import { placeOrder, type WireCartLine } from '../../src/contract/shop/checkout.ts'
import {
  clearUnpaidOrders,
  getUnpaidAlerts,
  liftOrderBlocks,
  listUnpaidOrders,
} from '../../src/contract/console/unpaid-orders.ts'
import { cancelOrder, type WireOrder } from '../../src/contract/shop/orders.ts'
import { changePayment } from '../../src/contract/shop/payments.ts'
import { jobHandlers } from '../../src/server/app/jobs.ts'
import { CAFE } from './support/cafe.ts'
import { outcomeOf } from './support/client.ts'
import { RINA, signIn } from './support/members.ts'
import { by, payInSandbox, PUBLIC_URL } from './support/payments.ts'
import { useServer } from './support/server.ts'
import { CASH, openShop, type Shop, type Shopper } from './support/shop.ts'

const server = useServer({ publicUrl: PUBLIC_URL })

const WIFI = '10.9.9.9'
const QRIS = by('OQ')
const AT_KEMANG = { query: { url_id: 'kemang' } }

/** Kemang accepts by itself, and both outlets have 90 donuts. */
async function openCafe() {
  const donut = { name: 'Donut', group: 'Bakery', variants: [{ price: 5000, stock: 90 }] }
  const shop = await openShop(server, { products: [...CAFE.products, donut], members: [RINA] })
  await server.query(
    "update outlets set accepts_by_itself = true where store_id = $1 and url_id = 'kemang'",
    [shop.store.id],
  )
  const line = await shop.line('Donut')
  return { shop, coffee: [await shop.line('Americano')], donuts: (qty: number) => [{ ...line, qty }] }
}

/** A new guest, who also gets their tokens from that address. */
async function guestAt(shop: Shop, address: string): Promise<Shopper> {
  return Object.assign(await Object.assign(shop, { address }).guest(), { address })
}

async function tryOrder(shopper: Shopper, items: WireCartLine[], payment = CASH): Promise<string> {
  return outcomeOf(await shopper.send(placeOrder, await shopper.checkout(items, 'kemang', { payment })))
}

/** New guests order until one is refused. */
async function flood(shop: Shop, addressOf: (turn: number) => string, items: WireCartLine[], payment = CASH) {
  const placed: WireOrder[] = []
  while (placed.length < 200) {
    const guest = await guestAt(shop, addressOf(placed.length))
    const reply = await guest.send(placeOrder, await guest.checkout(items, 'kemang', { payment }))
    if (reply.statusCode !== 200) break
    placed.push(reply.json().data)
  }
  return placed
}

/** The queue would run only one batch of a flood's jobs, so this runs the one that matters for each order. */
async function inKitchen({ store }: Shop): Promise<number> {
  const orders = await server.query('select id from orders where store_id = $1', [store.id])
  for (const { id } of orders as { id: number }[])
    await jobHandlers(server.services)['accept-order']({ orderId: id })
  return (await server.query("select from orders where store_id = $1 and state = 'processed'", [store.id]))
    .length
}

describe('real shoppers', () => {
  test.each([
    ['in cash', CASH],
    ['online', QRIS],
  ])(
    'forty on one Wi-Fi all buy the same thing %s, and so does the next at another outlet',
    async (_way, payment) => {
      const { shop, donuts } = await openCafe()
      const outcomes = []
      for (let count = 0; count < 40; count++)
        outcomes.push(await tryOrder(await guestAt(shop, WIFI), donuts(1), payment))
      expect(outcomes).toEqual(Array(40).fill('ok'))
      expect((await (await guestAt(shop, WIFI)).order(donuts(1), 'dago')).status).toBe('P')
    },
  )

  test('a guest buys the last slice, and it is accepted without staff', async () => {
    const { shop } = await openCafe()
    await (await shop.guest()).order([await shop.line('Last Slice')])
    expect(await inKitchen(shop)).toBe(1)
  })

  test('a large order waits for staff in cash, and for nobody once it is paid', async () => {
    const { shop, donuts } = await openCafe()
    await (await shop.guest()).order(donuts(21))
    await payInSandbox(server, await (await shop.guest()).order(donuts(21), 'kemang', { payment: QRIS }))
    expect(await inKitchen(shop)).toBe(1)
  })

  test('a member may order the whole shelf, and orders that staff accept make room for more', async () => {
    const { shop, donuts } = await openCafe()
    const first = await (await guestAt(shop, WIFI)).order(donuts(30))
    const second = await guestAt(shop, WIFI)
    expect(await tryOrder(second, donuts(30))).toBe('UNPAID_ORDER_TOO_LARGE')
    await (await shop.staff()).move(first, 'accept')
    expect(await tryOrder(second, donuts(30))).toBe('ok')
    expect((await (await signIn(shop)).order(donuts(90), 'dago')).status).toBe('P')
  })
})

describe('a flood', () => {
  test('from one IPv6 network stops at sixty, of which the kitchen starts on ten', async () => {
    const { shop, coffee } = await openCafe()
    expect(await flood(shop, (turn) => `2001:db8:7:${turn}::1`, coffee)).toHaveLength(60)
    expect(await inKitchen(shop)).toBe(10)

    const neighbour = await guestAt(shop, '2001:db8:7::2')
    expect((await neighbour.refusal(placeOrder, await neighbour.checkout(coffee))).message).toMatch(
      /pay online.*log in.*contact the outlet/,
    )
    expect(await tryOrder(neighbour, coffee, QRIS)).toBe('ok')
    expect((await neighbour.order(coffee, 'dago')).status).toBe('P')
    expect(await tryOrder(await guestAt(shop, '2001:db8:8::1'), coffee)).toBe('ok')
  })

  test('from ever new addresses stops at the outlet’s cap, where members and online payers still order', async () => {
    const { shop, coffee } = await openCafe()
    expect(await flood(shop, (turn) => `10.8.0.${turn}`, coffee)).toHaveLength(150)
    expect(await inKitchen(shop)).toBe(25)
    expect(await tryOrder(await signIn(shop), coffee)).toBe('ok')
    expect(await tryOrder(await guestAt(shop, WIFI), coffee, QRIS)).toBe('ok')
  })

  test.each([
    ['in cash', CASH, 72],
    ['online and never paid', QRIS, 80],
  ])('%s cannot empty a shelf, at once or bit by bit', async (_way, payment, held) => {
    const { shop, donuts } = await openCafe()
    expect(await tryOrder(await shop.guest(), donuts(90), payment)).toBe('UNPAID_ORDER_TOO_LARGE')
    await flood(shop, (turn) => `10.8.0.${turn}`, donuts(8), payment)
    expect(await shop.stockOf('Donut')).toEqual({ stock: 90, held })
  })

  test('sent all at once holds no more than one sent in turn', async () => {
    const { shop, donuts } = await openCafe()
    const guests = []
    for (let turn = 0; turn < 8; turn++) guests.push(await guestAt(shop, `10.8.0.${turn}`))
    const outcomes = await Promise.all(guests.map((guest) => tryOrder(guest, donuts(20))))
    expect(outcomes.filter((outcome) => outcome === 'ok')).toHaveLength(2)
  })

  test('cannot take the stock again after staff reject it, while a neighbour still buys a donut', async () => {
    const { shop, donuts } = await openCafe()
    await (await shop.staff()).move(await (await guestAt(shop, WIFI)).order(donuts(30)), 'reject')
    expect(await tryOrder(await guestAt(shop, WIFI), donuts(30))).toBe('UNPAID_ORDER_TOO_LARGE')
    expect(await tryOrder(await guestAt(shop, WIFI), donuts(2))).toBe('ok')
    server.passMinutes(61)
    expect(await tryOrder(await guestAt(shop, WIFI), donuts(30))).toBe('ok')
  })

  test('gains nothing by cancelling its own orders, or by signing its guests in', async () => {
    const { shop, coffee } = await openCafe()
    for (let turn = 0; turn < 10; turn++) {
      const guest = await guestAt(shop, WIFI)
      const { id } = await guest.order(coffee)
      if (turn > 0) await guest.call(cancelOrder, { params: { id } })
      else await signIn(shop, RINA, guest)
    }
    await (await guestAt(shop, WIFI)).order(coffee)
    expect(await inKitchen(shop)).toBe(1)
  })

  test('gains nothing by ordering online and changing to cash', async () => {
    const { shop, coffee } = await openCafe()
    const guest = await guestAt(shop, WIFI)
    const change = async (qty: number) => {
      const { id } = await guest.order([{ ...coffee[0], qty }], 'kemang', { payment: QRIS })
      return outcomeOf(await guest.send(changePayment, { params: { id }, body: { payment: CASH } }))
    }
    expect([await change(101), await change(21), await change(1)]).toEqual([
      'UNPAID_ORDER_TOO_LARGE',
      'ok',
      'ok',
    ])
    expect(await inKitchen(shop)).toBe(1)
  })
})

describe('clearing and blocking', () => {
  async function cafeAfterClearing(body = {}) {
    const cafe = await openCafe()
    const staff = await cafe.shop.staff('kemang')
    const { id } = await (await guestAt(cafe.shop, WIFI)).order(cafe.coffee)
    await staff.call(clearUnpaidOrders, { ...AT_KEMANG, body: { order_ids: [id], ...body } })
    return { ...cafe, staff }
  }

  test('cancels just the unpaid guest orders that staff saw, and frees their stock', async () => {
    const { shop, donuts } = await openCafe()
    const staff = await shop.staff('kemang')
    const guest = await guestAt(shop, WIFI)
    const accepted = await guest.order(donuts(1))
    expect(await inKitchen(shop)).toBe(1)
    const [large, online, paidMeanwhile] = [
      await guest.order(donuts(21)),
      await guest.order(donuts(2), 'kemang', { payment: QRIS }),
      await guest.order(donuts(3), 'kemang', { payment: QRIS }),
    ]
    const others = [await (await signIn(shop)).order(donuts(4)), await guest.order(donuts(1), 'dago')]
    expect((await staff.call(getUnpaidAlerts, {})).data).toMatchObject([{ url_id: 'kemang', suspects: 1 }])
    const { sources } = (await staff.call(listUnpaidOrders, AT_KEMANG)).data
    expect(sources.map(({ orders }) => orders.map(({ units }) => units))).toEqual([[3, 2, 21, 1]])

    await payInSandbox(server, paidMeanwhile)
    const unseen = await guest.order(donuts(5))
    const seen = [accepted, large, online, paidMeanwhile]
    const request = { ...AT_KEMANG, body: { order_ids: [...seen, ...others].map(({ id }) => id) } }
    for (let sent = 0; sent < 2; sent++)
      expect((await staff.call(clearUnpaidOrders, request)).data).toEqual({ cleared: 3, kept: 3 })
    const statuses = await Promise.all(
      [...seen, unseen].map(async (order) => (await guest.reread(order)).status),
    )
    expect(statuses).toEqual(['X', 'X', 'X', 'P', 'P'])
    expect((await shop.stockOf('Donut')).held).toBe(3 + 4 + 5)
  })

  test('a block stops that network’s cash at that outlet, and nothing else, for two hours', async () => {
    const { shop, coffee } = await cafeAfterClearing()
    const guest = await guestAt(shop, WIFI)
    expect(await tryOrder(guest, coffee)).toBe('TOO_MANY_OPEN_ORDERS')
    const online = await guest.order(coffee, 'kemang', { payment: QRIS })
    const toCash = { params: { id: online.id }, body: { payment: CASH } }
    expect((await guest.refusal(changePayment, toCash)).tag).toBe('TOO_MANY_OPEN_ORDERS')
    await payInSandbox(server, online)
    expect(await inKitchen(shop)).toBe(1)
    expect((await guest.order(coffee, 'dago')).status).toBe('P')
    expect(await tryOrder(Object.assign(await signIn(shop), { address: WIFI }), coffee)).toBe('ok')
    expect(await tryOrder(await guestAt(shop, '10.8.0.1'), coffee)).toBe('ok')
    server.passMinutes(121)
    expect(await tryOrder(await guestAt(shop, WIFI), coffee)).toBe('ok')
  })

  test('every guest can be blocked, and blocks are lifted by that outlet’s staff alone', async () => {
    const { shop, coffee, staff } = await cafeAfterClearing({ block_every_guest: true })
    expect(await tryOrder(await guestAt(shop, '10.8.0.1'), coffee)).toBe('TOO_MANY_OPEN_ORDERS')
    const { blocks } = (await staff.call(listUnpaidOrders, AT_KEMANG)).data
    const body = { block_ids: blocks.map(({ id }) => id) }

    const stranger = await shop.staff('dago')
    expect((await stranger.refusal(liftOrderBlocks, { ...AT_KEMANG, body })).tag).toBe('FORBIDDEN')
    expect((await stranger.call(liftOrderBlocks, { query: { url_id: 'dago' }, body })).data.lifted).toBe(0)
    expect((await staff.call(liftOrderBlocks, { ...AT_KEMANG, body })).data.lifted).toBe(2)
    expect(await tryOrder(await guestAt(shop, WIFI), coffee)).toBe('ok')
    expect((await staff.call(getUnpaidAlerts, {})).data).toEqual([])
  })
})
