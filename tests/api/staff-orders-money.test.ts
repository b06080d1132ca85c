import { randomUUID } from 'node:crypto'
import { describe, expect, test } from 'vitest'
import { receiveMoney } from '../../src/contract/console/money.ts'
import { listOwedRefunds } from '../../src/contract/console/orders.ts'
import { getCounter } from '../../src/contract/console/staff-orders.ts'
import { placeOrder } from '../../src/contract/shop/checkout.ts'
import type { WireOrder } from '../../src/contract/shop/orders.ts'
import { change, setQuantity } from './support/changes.ts'
import { board, cancel, pay, report, takings, useCounter } from './support/counter.ts'
import { goLive } from './support/members.ts'
import { by } from './support/payments.ts'
import { atLink, take } from './support/staff-orders.ts'

const { server, openCounter } = useCounter()

const AT_KEMANG = { query: { url_id: 'kemang' } }

describe('money that staff take', () => {
  test.each([
    ['CD', 'due', 15_000],
    ['MQ', 'needs_account', 0],
    ['MT', 'needs_account', 0],
  ] as const)('%s now is counted once, and goes back its own way', async (payment, refund, inTill) => {
    const { staff, coffee } = await openCounter()
    const order = await take(staff, coffee, { payment })
    expect(order).toMatchObject({ status_mark: 'processed', is_paid: 1, payment_mode_code: payment })
    await server.runJobs()
    expect(await board(staff)).toMatchObject({ unanswered: [], self_accepted: [] })
    await staff.move(order, 'ready', 'hand_over')
    expect([await takings(staff), (await report(staff)).cash.received]).toEqual([
      [[payment, 15_000, 'Budi']],
      inTill,
    ])
    expect((await cancel(staff, order)).refunds).toMatchObject([{ amount: 15_000, status: refund }])
  })

  test('a deposit may be cash, and cannot be left for the hand-over', async () => {
    const { shop, staff, refusalOf } = await openCounter()
    const cake = [await shop.line('Cake')]
    expect((await refusalOf({ total: 200_000 }, cake)).tag).toBe('PAYMENT_NOT_AVAILABLE')
    expect((await refusalOf({ total: 200_000, payment: 'CD', pay_later: 150_000 }, cake)).tag).toBe(
      'PAYMENT_NOT_AVAILABLE',
    )
    const [kept, dropped] = [
      await take(staff, cake, { payment: 'CD', pay_later: 120_000 }),
      await take(staff, cake, { payment: 'CD', pay_later: 120_000 }),
    ]
    expect(kept).toMatchObject({ status_mark: 'processed', balance: { received: 80_000, left: 120_000 } })
    await staff.move(kept, 'ready', 'hand_over')
    expect((await cancel(staff, dropped)).refunds).toMatchObject([{ amount: 80_000, status: 'due' }])
    expect(await takings(staff)).toEqual([['CD', 280_000, 'Budi']])
  })

  test('an order that was paid in cash and then changed keeps its fee, and leaves the till right', async () => {
    const { staff, coffee } = await openCounter()
    const delivery = { way: 'delivery', address: 'Jl. Bangka 5', delivery_fee: 5000, payment: 'CD' } as const
    const order = await take(staff, coffee, delivery)
    expect(await change(staff, order, setQuantity(0, 2))).toMatchObject({
      shipping_cost: 5000,
      balance: { left: 15_000 },
    })
    await staff.move(order, 'dispatch', 'hand_over')
    expect(await takings(staff)).toEqual([['CD', 35_000, 'Budi']])
  })

  test('cash for an order that is raised and then cancelled is listed as owed', async () => {
    const { staff, coffee } = await openCounter()
    const order = await take(staff, coffee, { payment: 'CD' })
    await change(staff, order, setQuantity(0, 2))
    await cancel(staff, order)
    const { data: owed } = await staff.call(listOwedRefunds, { query: {} })
    expect(owed).toMatchObject([{ order: { id: order.id }, refund: { amount: 15_000 } }])
  })

  test('letting a shortfall go takes no cash, whichever method the form was left on', async () => {
    const { shop, staff, coffee } = await openCounter({}, { uniqueRupiah: false })
    const order = await take(staff, coffee, { payment: 'link' })
    await pay(atLink(shop, order), order, by('MQ'))
    const record = (body: object) =>
      staff.call(receiveMoney, { params: order, body: { step_id: randomUUID(), ...body } as never })
    await record({ method: 'MQ', amount: 10_000, rest: 'wait', seen: { due: 15_000, received: 0 } })
    await record({ method: 'CD', amount: 0, rest: 'waive', seen: { due: 5000, received: 10_000 } })
    await staff.move(order, 'ready')
    expect(await takings(staff)).toEqual([['MQ', 10_000, 'Budi']])
  })

  test('what was to come by link or at hand-over may come another way, once', async () => {
    const { staff, coffee } = await openCounter()
    const receipt = ({ id }: WireOrder, more: object) => ({
      params: { id },
      body: { step_id: randomUUID(), amount: 15_000, seen: { due: 15_000, received: 0 }, ...more },
    })
    const [linked, onDelivery] = [await take(staff, coffee, { payment: 'link' }), await take(staff, coffee)]
    expect((await staff.refusal(receiveMoney, receipt(linked, { method: 'MT', amount: 5000 }))).status).toBe(
      400,
    )
    for (const [order, method] of [
      [linked, 'CD'],
      [onDelivery, 'MT'],
    ] as const) {
      const { data } = await staff.call(receiveMoney, receipt(order, { method }))
      expect(data).toMatchObject({ status_mark: 'processed', is_paid: 1, payment_mode_code: method })
      expect((await staff.refusal(receiveMoney, receipt(order, { method }))).status).toBe(409)
      await staff.move(order, 'ready', 'hand_over')
    }
    expect(await report(staff)).toMatchObject({ sales: { amount: 30_000 }, cash: { received: 15_000 } })
  })

  test('a store with only cash offers neither a QRIS nor a link, and no shopper can choose a link', async () => {
    const { shop, staff, coffee, refusalOf } = await openCounter({}, { qris: undefined, bankAccounts: [] })
    await goLive(shop)
    expect((await staff.call(getCounter, AT_KEMANG)).data).toMatchObject({
      methods: ['CD'],
      has_links: false,
    })
    const guest = await shop.guest()
    const refusals = [
      await refusalOf({ payment: 'MQ' }),
      await refusalOf({ payment: 'link' }),
      await guest.refusal(placeOrder, await guest.checkout(coffee, 'kemang', { payment: by('PL') })),
    ]
    expect(refusals.map(({ tag }) => tag)).toEqual(Array(3).fill('PAYMENT_NOT_AVAILABLE'))
  })
})
