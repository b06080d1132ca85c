import { randomUUID } from 'node:crypto'
import { describe, expect, test } from 'vitest'
import { undoStep } from '../../src/contract/console/board.ts'
import { receiveMoney } from '../../src/contract/console/money.ts'
import { getPrepaymentRules, setPrepaymentRule } from '../../src/contract/console/prepayment.ts'
import { readProduct, updateProduct } from '../../src/contract/console/products.ts'
import { getRefundable, refundOrder } from '../../src/contract/console/refunds.ts'
import { exportDayOrders, getDayReport } from '../../src/contract/console/reports.ts'
import { goLive } from '../../src/contract/console/settings.ts'
import { moveOrder } from '../../src/contract/console/shift.ts'
import { listUnpaidOrders } from '../../src/contract/console/unpaid-orders.ts'
import { calculateOrder, placeOrder, type WireCartLine } from '../../src/contract/shop/checkout.ts'
import { cancelOrder, trackOrder, type WireOrder } from '../../src/contract/shop/orders.ts'
import { changePayment, type WirePayment } from '../../src/contract/shop/payments.ts'
import { STICKER } from '../../src/domain/payments/own-qris.fixtures.ts'
import { qrisWithAmount } from '../../src/domain/payments/own-qris.ts'
import type { StoreBlueprint } from '../../src/server/modules/stores/blueprint.ts'
import { CAFE } from './support/cafe.ts'
import { outcomeOf } from './support/client.ts'
import { DELIVERING_OUTLETS, walkIn } from './support/courier-shop.ts'
import { claim, OWN_ACCOUNTS, receive } from './support/direct.ts'
import { useMidtrans } from './support/midtrans.ts'
import { by, decodeQr, Purchase, rigFor, transferTo, useServerWith } from './support/payments.ts'
import { handTo } from './support/riders.ts'
import { CASH, type Shop, type Shopper, type Staff } from './support/shop.ts'
import { openRoom, sitDown } from './support/tables.ts'

const midtrans = useMidtrans()
const { server, openKeyedShop, deliver } = rigFor(useServerWith(midtrans), midtrans)

const AT_KEMANG = { query: { url_id: 'kemang' } }
const [GOPAY, QRIS] = [by('GoPay'), by('MQ')]
const CAKE = { name: 'Cake', prepayPercent: 40, variants: [{ price: 200_000 }] }
const PARTY = { name: 'Party', price: 210_000, slots: [[{ product: 'Cake' }, { product: 'Americano' }]] }

async function openBakery(changes: Partial<StoreBlueprint> = {}) {
  const menu = { products: [...CAFE.products, CAKE], combos: [PARTY] }
  const shop = await openKeyedShop({ ...OWN_ACCOUNTS, ...menu, ...changes })
  return { shop, staff: await shop.staff() }
}

async function cakeRequest(shop: Shop, guest: Shopper, payment: WirePayment, payLater = 120_000) {
  const request = await guest.checkout([await shop.line('Cake')], 'kemang', { payment })
  const total = request.body.total + (payment.unique_amount ?? 0)
  return { ...request, body: { ...request.body, total, pay_later: payLater } }
}

/** A guest orders the cake, with Rp 80.000 to pay now. */
async function orderCake(shop: Shop, payment: WirePayment, payLater?: number) {
  const guest = await shop.guest()
  return new Purchase(
    guest,
    (await guest.call(placeOrder, await cakeRequest(shop, guest, payment, payLater))).data,
  )
}

async function payDeposit(shop: Shop, payment = GOPAY) {
  const cake = await orderCake(shop, payment)
  await deliver(shop, midtrans.last.pay())
  return cake
}

function handOver({ params }: Purchase, method: 'CD' | 'MQ' | 'MT', amount = 120_000) {
  return { params, body: { event: 'hand_over', collected: { method, amount } } } as const
}

const sums = ({ balance }: WireOrder) => balance?.sums.map(({ method, amount }) => [method, amount])
const owed = ({ refunds }: WireOrder) => refunds.map(({ reason, amount, status }) => [reason, amount, status])
const cancel = async (staff: Staff, { params }: Purchase) =>
  (await staff.call(moveOrder, { params, body: { event: 'cancel', reason: 'The oven broke' } })).data

describe('the rule', () => {
  test('is the strictest of the outlet and the cart, and holds inside a combo', async () => {
    const { shop, staff } = await openBakery()
    const guest = await shop.guest()
    const later = async (...items: WireCartLine[]) =>
      (await guest.call(calculateOrder, { ...AT_KEMANG, body: { items, remark: 'SELF PICK-UP' } })).data
        .prepayment?.pay_later
    const [cake, coffee] = [await shop.line('Cake'), await shop.line('Americano')]
    expect(await later(coffee)).toBeUndefined()
    expect(await later(cake, coffee)).toBe(129_000)
    expect(await later(await shop.comboLine('Party', ['Cake']))).toBe(126_000)
    expect(await later(await shop.comboLine('Party', ['Americano']))).toBeUndefined()

    const [kemang] = (await staff.call(getPrepaymentRules, {})).data
    const { data } = await staff.call(setPrepaymentRule, {
      body: { outlet_id: kemang!.outlet_id, percent: 20 },
    })
    expect(data.map(({ percent }) => percent)).toEqual([20, 0])
    expect([await later(coffee), await later(cake)]).toEqual([12_000, 120_000])
    await staff.call(setPrepaymentRule, { body: { outlet_id: null, percent: 100 } })
    expect([await later(coffee), await later(cake)]).toEqual([0, 0])
  })

  test('stays when a program saves the product without it, and a stricter one refuses the deposit that was shown', async () => {
    const { shop, staff } = await openBakery()
    const guest = await shop.guest()
    const request = await cakeRequest(shop, guest, QRIS)
    const params = { id: (await shop.product('Cake')).id }
    const { data } = await staff.call(readProduct, { params })
    const kept = await staff.call(updateProduct, { params, body: { ...data, prepay_percent: undefined } })
    expect(kept.data.prepay_percent).toBe(40)
    await staff.call(updateProduct, { params, body: { ...kept.data, prepay_percent: 50 } })
    expect((await guest.send(placeOrder, request)).body).toMatch(/now has changed to Rp 100\.000/)
  })

  test('cannot be dodged by cash, at first or by changing, or by leaving more for later', async () => {
    const { shop } = await openBakery()
    const guest = await shop.guest()
    for (const [payment, later] of [
      [CASH, 0],
      [CASH, 120_000],
      [QRIS, 120_001],
      [QRIS, 200_000],
      [GOPAY, 900_000],
    ] as const) {
      const reply = await guest.send(placeOrder, await cakeRequest(shop, guest, payment, later))
      expect(outcomeOf(reply)).toBe('PAYMENT_NOT_AVAILABLE')
    }
    for (const later of [0, 120_000]) {
      const { shopper, params } = await orderCake(shop, QRIS, later)
      expect((await shopper.send(changePayment, { params, body: { payment: CASH } })).body).toMatch(
        /payment in advance/,
      )
    }
  })

  test('does not apply at a table', async () => {
    const shop = await openRoom(server)
    await (await shop.staff()).call(setPrepaymentRule, { body: { outlet_id: null, percent: 50 } })
    const round = await (await sitDown(shop)).round([await shop.line('Americano')])
    expect(round).toMatchObject({ payment_mode_code: 'CD', must_prepay: 0, balance: null })
  })

  test('lets a shopper pay in full', async () => {
    const { shop } = await openBakery()
    const cake = await orderCake(shop, GOPAY, 0)
    expect(midtrans.last.amount).toBe(200_000)
    await deliver(shop, midtrans.last.pay())
    expect(await cake.now()).toMatchObject({ is_paid: 1, must_prepay: 1, balance: null })
  })
})

describe('a deposit through a gateway', () => {
  test('brings the order to the outlet, where it counts as paid for and not as false', async () => {
    const { shop, staff } = await openBakery()
    const cake = await orderCake(shop, GOPAY)
    expect(cake.order.balance).toMatchObject({ left: 200_000, due: 80_000, sums: [] })
    expect(midtrans.last.lines).toMatchObject([
      { name: `Deposit for order ${cake.order.order_no}`, amount: 80_000 },
    ])
    await deliver(shop, midtrans.last.pay())
    const balance = { left: 120_000, due: 120_000, received: 80_000 }
    expect(await cake.now()).toMatchObject({ status_mark: 'waiting_confirmation_resto', is_paid: 0, balance })
    expect(
      (await shop.call(trackOrder, { params: { token: cake.order.tracking_token! } })).data.balance,
    ).toMatchObject(balance)
    expect(outcomeOf(await cake.shopper.send(cancelOrder, { params: cake.params }))).toBe(
      'ORDER_NOT_CANCELLABLE',
    )
    expect(JSON.stringify(await staff.call(listUnpaidOrders, AT_KEMANG))).not.toContain(cake.order.order_no)
  })

  test('goes back when nobody answers, when it is late, and when it is not the amount asked for', async () => {
    const { shop } = await openBakery()
    const unanswered = await payDeposit(shop)
    const whole = await orderCake(shop, GOPAY)
    await deliver(shop, midtrans.last.pay(200_000))
    expect(owed(await whole.now())).toEqual([['wrong_amount', 200_000, 'processing']])
    const late = await orderCake(shop, GOPAY)
    await late.shopper.call(cancelOrder, { params: late.params })
    await deliver(shop, midtrans.last.pay())
    expect(owed(await late.now())).toEqual([['late', 80_000, 'processing']])
    await server.runJobsAfter(31)
    expect(await unanswered.now()).toMatchObject({
      status_mark: 'cancelled',
      balance: { left: 0 },
      refunds: [{ reason: 'cancelled', amount: 80_000 }],
    })
  })

  test('that the bank takes back cancels the order, and only what staff were given is owed', async () => {
    const { shop, staff } = await openBakery()
    const cake = await payDeposit(shop, transferTo('BNI'))
    await staff.move(cake.order, 'accept')
    const body = {
      step_id: randomUUID(),
      amount: 20_000,
      method: 'CD',
      seen: { due: 120_000, received: 80_000 },
    } as const
    await staff.call(receiveMoney, { params: cake.params, body })
    await deliver(shop, midtrans.last.reverse())
    const order = await cake.now()
    expect(order.status_mark).toBe('cancelled')
    expect(owed(order)).toEqual([
      ['taken_back', 80_000, 'refunded'],
      ['cancelled', 20_000, 'due'],
    ])
  })

  test('that is partly refunded in the dashboard leaves the same rest to collect', async () => {
    const { shop, staff } = await openBakery()
    const cake = await payDeposit(shop)
    await staff.move(cake.order, 'accept', 'ready')
    await deliver(shop, midtrans.last.chargeBack(30_000))
    expect(await cake.now()).toMatchObject({ credit_notes: [{ amount: 30_000 }], balance: { left: 120_000 } })
    expect((await staff.call(getDayReport, AT_KEMANG)).data.cash.uncollected).toBe(120_000)
    await staff.call(moveOrder, handOver(cake, 'CD'))
    expect((await staff.call(getDayReport, AT_KEMANG)).data.sales.amount).toBe(170_000)
  })
})

describe("a deposit to the store's own QRIS or account", () => {
  test('has its amount in the code and in the claim', async () => {
    const { shop, staff } = await openBakery()
    const cake = await orderCake(shop, QRIS)
    const picture = await server.app.inject(cake.order.direct_payment!.qris!.image)
    expect(await decodeQr(picture.rawPayload)).toBe(qrisWithAmount(STICKER, 80_000))
    const claimed = await claim(cake)
    expect(claimed.direct_payment!.claim!.amount).toBe(80_000)
    expect(await receive(staff, claimed, 80_000)).toMatchObject({
      status_mark: 'processed',
      is_paid: 0,
      balance: { left: 120_000 },
    })
  })

  test('is told apart by its unique amount, which leaves the rest round', async () => {
    const { shop } = await openBakery({ uniqueRupiah: true })
    const cake = await orderCake(shop, by('MT', { unique_amount: 7 }))
    expect(cake.order).toMatchObject({ total_amount: 200_007, balance: { due: 80_007, left: 200_007 } })
    const guest = await shop.guest()
    const same = await guest.send(placeOrder, await cakeRequest(shop, guest, by('MT', { unique_amount: 7 })))
    expect(outcomeOf(same)).toBe('TOTAL_CHANGED')
    await cake.changeTo(GOPAY)
    expect(midtrans.last.amount).toBe(80_000)
  })

  test.each([
    [70_000, 'wait', 'waiting_for_payment', 200_000, 10_000, []],
    [70_000, 'collect', 'processed', 200_000, 130_000, []],
    [77_500, 'waive', 'processed', 197_500, 120_000, []],
    [100_000, 'wait', 'processed', 200_000, 100_000, []],
    [205_000, 'wait', 'processed', 200_000, 0, [['excess', 5000, 'needs_account']]],
  ] as const)('of which %i arrives, and staff say "%s"', async (amount, rest, ...expected) => {
    const { shop, staff } = await openBakery()
    const order = await receive(staff, (await orderCake(shop, QRIS)).order, amount, { rest })
    expect([order.status_mark, order.total_amount, order.balance!.due, owed(order)]).toEqual(expected)
  })

  test('is real in test mode, so it keeps the store from going live', async () => {
    const { shop, staff } = await openBakery()
    await receive(staff, (await orderCake(shop, QRIS)).order, 80_000)
    server.services.config.databaseUrl = 'postgres://unused'
    expect((await staff.send(goLive, { body: { confirm: shop.store.urlId } })).body).toMatch(
      /these orders are not finished/,
    )
  })
})

describe('the rest', () => {
  test('is recorded by its own method, once, and can be undone with the hand-over', async () => {
    const { shop, staff } = await openBakery()
    const cake = await payDeposit(shop)
    const { params } = cake
    await staff.move(cake.order, 'accept', 'ready')
    expect(outcomeOf(await staff.send(moveOrder, handOver(cake, 'MQ', 100_000)))).toBe('ORDER_STATE_CONFLICT')
    const tap = { step_id: randomUUID(), undoable: true }
    const held = await staff.call(moveOrder, { params, body: { ...handOver(cake, 'MT').body, ...tap } })
    expect([held.data.is_paid, sums(held.data)]).toEqual([
      1,
      [
        ['GoPay', 80_000],
        ['MT', 120_000],
      ],
    ])
    const undone = await staff.call(undoStep, { params, body: tap })
    expect([undone.data.balance!.left, sums(undone.data)]).toEqual([120_000, [['GoPay', 80_000]]])

    const again = { params, body: { ...handOver(cake, 'MQ').body, step_id: randomUUID(), undoable: true } }
    await Promise.all([staff.call(moveOrder, again), staff.call(moveOrder, again)])
    await server.runJobsAfter(1)
    const order = await cake.now()
    expect(order).toMatchObject({ status_mark: 'picked_up', is_paid: 1, payment_mode_code: 'GoPay' })
    expect(sums(order)).toEqual([
      ['GoPay', 80_000],
      ['MQ', 120_000],
    ])
  })

  test('is not recorded by a card that still shows the order as paid', async () => {
    const { shop, staff } = await openBakery()
    const cake = await payDeposit(shop)
    const { params } = cake
    await staff.move(cake.order, 'accept', 'ready')
    const tap = { step_id: randomUUID(), undoable: true }
    const rest = { amount: 120_000, method: 'MT', seen: { due: 120_000, received: 80_000 } } as const
    expect((await staff.call(receiveMoney, { params, body: { ...rest, ...tap } })).data.is_paid).toBe(1)
    await staff.call(undoStep, { params, body: tap })
    await expect(staff.call(moveOrder, handOver(cake, 'CD', 0))).rejects.toThrow(/120\.000 left to pay/)

    await staff.call(receiveMoney, { params, body: { ...rest, step_id: randomUUID() } })
    expect((await staff.call(moveOrder, handOver(cake, 'CD', 0))).data.status_mark).toBe('picked_up')
    expect((await staff.call(getDayReport, AT_KEMANG)).data.cash.received).toBe(0)
  })

  test("is a cash order's whole total, in cash", async () => {
    const { shop, staff } = await openBakery()
    const guest = await shop.guest()
    const coffee = new Purchase(guest, await guest.order([await shop.line('Americano')]))
    await staff.move(coffee.order, 'accept', 'ready')
    expect(outcomeOf(await staff.send(moveOrder, handOver(coffee, 'CD', 0)))).toBe('ORDER_STATE_CONFLICT')
    expect(outcomeOf(await staff.send(moveOrder, handOver(coffee, 'MQ', 15_000)))).toBe('INVALID_REQUEST')
    await staff.call(moveOrder, handOver(coffee, 'CD', 15_000))
    expect((await staff.call(getDayReport, AT_KEMANG)).data.cash.received).toBe(15_000)
  })

  test('is owed by a rider only if it came in cash', async () => {
    const outlets = DELIVERING_OUTLETS.map((outlet) => ({ ...outlet, prepayPercent: 40 }))
    const buyer = await walkIn(server, { ...OWN_ACCOUNTS, outlets })
    const { guest, items } = buyer
    const staff = await buyer.shop.staff()
    for (const method of ['CD', 'MQ'] as const) {
      const request = await guest.checkout(items, 'kemang', { ...buyer.delivery(null), payment: QRIS })
      const { data } = await guest.call(placeOrder, {
        ...request,
        body: { ...request.body, pay_later: 18_000 },
      })
      await handTo(staff, await receive(staff, data, 12_000))
      await staff.move(data, 'dispatch')
      await staff.call(moveOrder, handOver(new Purchase(guest, data), method, 18_000))
    }
    expect((await staff.call(getDayReport, AT_KEMANG)).data.riders).toMatchObject([{ owed: 18_000 }])
  })

  test('is refunded before the deposit, each the way that it came, and only once the order is paid', async () => {
    const { shop, staff } = await openBakery()
    const cake = await payDeposit(shop)
    const body = {
      by: 'amount',
      amount: 150_000,
      reason: 'Squashed',
      cash_returned: true,
      seen_credit_notes: 0,
    } as const
    await staff.move(cake.order, 'accept', 'ready')
    expect((await staff.send(refundOrder, { params: cake.params, body })).body).toMatch(/only partly paid/)
    await staff.move(cake.order, 'hand_over')
    const byHand = async () => (await staff.call(getRefundable, { params: cake.params })).data.left_by_hand
    expect(await byHand()).toBe(120_000)
    await staff.call(refundOrder, { params: cake.params, body })
    expect(await byHand()).toBe(0)
    expect(owed(await cancel(staff, cake))).toEqual([
      ['by_staff', 120_000, 'refunded'],
      ['by_staff', 30_000, 'processing'],
      ['cancelled', 50_000, 'processing'],
    ])
  })

  test('is in the report and the CSV of the day that it came, and the deposit in those of its own', async () => {
    server.setTime('2091-03-05T23:40:00+07:00')
    const { shop, staff } = await openBakery()
    const cake = await payDeposit(shop)
    await staff.move(cake.order, 'accept', 'ready')
    async function booksOn(date: string) {
      const query = { url_id: 'kemang', date }
      const { sales, takings, cash, deposits } = (await staff.call(getDayReport, { query })).data
      const lines = (await staff.call(exportDayOrders, { query })).data.csv.trim().split('\r\n')
      const [headings, ...rows] = lines.map((line) => line.replaceAll(/"[^"]*"/g, '').split(','))
      const columns = ['Status', 'Sales', 'Received this day', 'Left to pay'].map((name) =>
        headings!.indexOf(name),
      )
      return {
        sales: sales.amount,
        takings: takings.map(({ code, amount }) => [code, amount]),
        cash: cash.to_count,
        deposits,
        csv: rows.map((cells) => columns.map((index) => cells[index]).join()),
      }
    }
    expect(await booksOn('2091-03-05')).toEqual({
      sales: 200_000,
      takings: [['GoPay', 80_000]],
      cash: 0,
      deposits: { count: 1, received: 80_000, left: 120_000 },
      csv: ['Ready for pick-up,200000,80000,120000'],
    })
    server.passMinutes(30)
    await staff.call(moveOrder, handOver(cake, 'CD'))
    expect(await booksOn('2091-03-05')).toMatchObject({
      takings: [['GoPay', 80_000]],
      csv: ['Picked up,200000,80000,0'],
    })
    expect(await booksOn('2091-03-06')).toEqual({
      sales: 0,
      takings: [['CD', 120_000]],
      cash: 120_000,
      deposits: { count: 0, received: 0, left: 0 },
      csv: ['Payment,0,120000,0'],
    })
  })
})
