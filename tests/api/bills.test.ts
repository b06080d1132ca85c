import { describe, expect, test } from 'vitest'
import { getOutletForm, listOwnOutlets, updateOutlet } from '../../src/contract/console/outlets.ts'
import type { WireOrder } from '../../src/contract/shop/orders.ts'
import { listPaymentModes } from '../../src/contract/shop/payments.ts'
import { billOf, join, ON_THE_BILL, tagOf } from './support/bills.ts'
import { useDining } from './support/dining.ts'
import { by, Purchase } from './support/payments.ts'
import { openRoom, sitDown } from './support/tables.ts'

const { server, dine } = useDining()

describe('charges', () => {
  const takeAway = { serviceCharge: 0, tax: 1100, fee: 2000 }
  const figures = (order: WireOrder) => [
    order.service_charge_amount,
    order.tax_amount,
    order.trans_fee_amount,
    order.total_amount,
  ]

  test('a table pays what a take-away does until the owner sets its own, which a form without them keeps', async () => {
    const shop = await openRoom(server, { pricing: takeAway })
    const [owner, diner, items] = [await shop.staff(), await sitDown(shop), [await shop.line('Americano')]]
    expect(figures(await diner.round(items))).toEqual([0, 1650, 2000, 18_650])

    const params = { id: (await owner.call(listOwnOutlets, {})).data[0]!.id }
    const { data: form } = await owner.call(getOutletForm, { params })
    expect(form).toMatchObject({
      eat_in_differs: false,
      eat_in_tax: 11,
      eat_in_fee: 2000,
      bills_at_end: false,
    })
    const eatIn = {
      eat_in_differs: true,
      eat_in_service_charge: 5,
      eat_in_tax: 10,
      eat_in_fee: 0,
      bills_at_end: true,
    }
    const { data: saved } = await owner.call(updateOutlet, { params, body: { ...form, ...eatIn } })
    const older = Object.fromEntries(
      Object.entries(saved).filter(([name]) => !(name in eatIn)),
    ) as typeof saved
    expect((await owner.call(updateOutlet, { params, body: older })).data).toMatchObject(eatIn)

    expect(figures(await diner.round(items))).toEqual([750, 1575, 0, 17_325])
    expect(figures(await (await shop.guest()).order(items))).toEqual([0, 1650, 2000, 18_650])
  })

  test('a bill is the sum of its rounded rounds, and refunds and the report use their own charges', async () => {
    const { ani, till, second, refundLine, report } = await dine({
      pricing: { ...takeAway, roundingStep: 500 },
      eatInCharges: { serviceCharge: 500, tax: 1000, fee: 0 },
    })
    // 17.325 is rounded to 17.500, and 42.735 to 42.500.
    const bill = await billOf(ani)
    expect(bill.rows.map(({ name, amount }) => [name, amount])).toEqual([
      ['Subtotal', 52_000],
      ['Service charge', 2600],
      ['Tax', 5460],
      ['Rounding', -60],
    ])
    expect(bill).toMatchObject({ total: 60_000, due: 60_000 })
    await till.settle('CD')
    expect((await refundLine(second)).data.credit_notes).toMatchObject([{ amount: 21_250, tax_amount: 1943 }])
    expect(await report()).toMatchObject({ sales: { count: 2, amount: 38_750 }, tax: { total: 3517 } })
  })
})

describe('rounds on the bill', () => {
  test('only a table of an outlet with one bill is offered it, and may use it', async () => {
    const { shop, ani } = await dine()
    const codes = async (query: object) =>
      (await shop.call(listPaymentModes, { query: { url_id: 'kemang', ...query } })).data.map(
        ({ code }) => code,
      )
    expect(await codes({ for: 'round' })).toEqual(['TB'])
    expect(await codes({})).not.toContain('TB')
    expect(await codes({ url_id: 'dago', for: 'round' })).not.toContain('TB')

    const items = [await shop.line('Americano')]
    const guest = await shop.guest()
    expect(await tagOf(guest.order(items, 'kemang', ON_THE_BILL))).toBe('PAYMENT_NOT_AVAILABLE')
    const waiting = new Purchase(ani, await ani.round(items, { payment: by('OQ') }))
    expect(await tagOf(waiting.changeTo(by('TB')))).toBe('PAYMENT_NOT_AVAILABLE')
    const other = await openRoom(server)
    const round = (await sitDown(other)).round([await other.line('Americano')], ON_THE_BILL)
    expect(await tagOf(round)).toBe('PAYMENT_NOT_AVAILABLE')
  })

  test('are served unpaid, and complete only once the bill is paid', async () => {
    const { first, till, read, report } = await dine()
    await server.runJobsAfter(90)
    expect(await read(first)).toMatchObject({ status_mark: 'served', is_paid: 0, payment_mode_code: 'TB' })
    expect((await report()).cash).toMatchObject({ received: 0, uncollected: 52_000 })
    await till.settle('CD')
    await server.runJobs()
    expect(await read(first)).toMatchObject({ status_mark: 'completed', is_paid: 1, payment_mode_code: 'CD' })
  })

  test('are shown to no stranger, and once paid, to no phone that comes later', async () => {
    const { shop, ani, till, another } = await dine()
    expect(await tagOf(billOf(await sitDown(shop)))).toBe('FORBIDDEN')
    await till.settle('CD')
    server.passMinutes(1)
    await another()
    expect(await billOf(ani)).toMatchObject({ total: 67_000, due: 15_000, items: [{ qty: 2 }, { qty: 2 }] })
    expect(await billOf(await join(shop, ani))).toMatchObject({
      total: 15_000,
      items: [{ name: 'Americano', qty: 1 }],
    })
  })
})
