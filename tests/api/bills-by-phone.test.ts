import { randomUUID } from 'node:crypto'
import { describe, expect, test } from 'vitest'
import { undoStep } from '../../src/contract/console/board.ts'
import { exportDayOrders } from '../../src/contract/console/reports.ts'
import { getBoard } from '../../src/contract/console/shift.ts'
import { cancelOrder, type WireOrder } from '../../src/contract/shop/orders.ts'
import { atOnce } from './support/at-once.ts'
import { billOf, payBill, tagOf } from './support/bills.ts'
import { AT_KEMANG, owed, SERVE, useDining } from './support/dining.ts'
import { claim, deny, receive } from './support/direct.ts'
import { by, Purchase } from './support/payments.ts'

const { midtrans, server, deliver, dine } = useDining()

describe('through a gateway', () => {
  test('one charge pays every round, and is counted once', async () => {
    const { shop, staff, budi, first, second, read, report, close } = await dine()
    const bill = await payBill(budi, by('OQ'))
    expect(bill).toMatchObject({ is_bill: 1, total_amount: 52_000, status_mark: 'waiting_for_payment' })
    // Its reply was lost.
    expect((await payBill(budi, by('OQ'))).id).toBe(bill.id)
    expect(midtrans.charges.map(({ amount }) => amount)).toEqual([52_000])

    await deliver(shop, midtrans.last.pay())
    expect(await budi.reread(bill)).toMatchObject({ status_mark: 'completed', is_paid: 1 })
    for (const round of [first, second])
      expect(await read(round)).toMatchObject({ is_paid: 1, payment_mode_code: 'OQ', bill_id: bill.id })
    expect(await tagOf(payBill(budi, by('OQ'), { due: 52_000 }))).toBe('ORDER_NOT_PAYABLE')
    expect(await report()).toMatchObject({
      sales: { count: 2, amount: 52_000 },
      methods: [{ code: 'OQ', count: 2, amount: 52_000 }],
      takings: [{ code: 'OQ', count: 1, amount: 52_000 }],
      best_sellers: [{ name: 'Croissant' }, { name: 'Americano' }],
    })
    const { csv } = (await staff.call(exportDayOrders, AT_KEMANG)).data
    const confirmed = csv.split('\n').filter((row) => row.includes('Midtrans'))
    expect(confirmed).toEqual([expect.stringMatching(`^${bill.order_no},.*${first.order_no}.*,52000`)])
    await close()
  })

  test('a diner pays neither in cash, nor a total that they have not seen', async () => {
    const { ani, another } = await dine()
    expect(await tagOf(payBill(ani, by('CD')))).toBe('PAYMENT_NOT_AVAILABLE')
    const bill = new Purchase(ani, await payBill(ani, by('OQ')))
    expect(await tagOf(bill.changeTo(by('CD')))).toBe('PAYMENT_NOT_AVAILABLE')
    await another()
    await expect(payBill(ani, by('OQ'), { due: 52_000 })).rejects.toThrow('now comes to Rp 67.000')
    expect(await bill.summary()).toBe('waiting_for_payment P')
  })

  test('a round that is ordered meanwhile stays to be paid, and one that is rejected is refunded', async () => {
    const { shop, staff, ani, another, close } = await dine()
    const rejected = await another()
    const bill = await payBill(ani, by('GoPay'))
    await staff.move(rejected, 'reject')
    const later = await staff.move(await another(), ...SERVE)
    expect((await billOf(ani)).payment).toMatchObject({ total: 67_000, is_own: 1, is_current: 0 })
    await deliver(shop, midtrans.last.pay())
    await server.runJobs()
    expect(owed(await ani.reread(bill))).toEqual([['cancelled', 15_000, 'processing']])
    expect(midtrans.refunds).toMatchObject([{ amount: 15_000 }])
    expect(await billOf(ani)).toMatchObject({ due: 15_000, due_order_ids: [later.id], payment: null })
    expect(await tagOf(close())).toBe('BILL_NOT_SETTLED')
  })

  test('of two phones, one pays, and the other takes over only by saying so', async () => {
    const { shop, ani, budi } = await dine()
    const tries = [ani, budi].map((diner) => () => tagOf(payBill(diner, by('OQ'), { due: 52_000 })))
    const outcomes = await atOnce(server, 'stores', tries)
    expect(outcomes.toSorted()).toEqual(['BILL_BEING_PAID', 'ok'])
    const [winner, loser] = outcomes[0] === 'ok' ? [ani, budi] : [budi, ani]
    const { id, is_own: isOwn } = (await billOf(loser)).payment!
    expect(isOwn).toBe(0)

    const bill = await payBill(loser, by('OQ'), { replaces: id })
    for (const charge of midtrans.charges) await deliver(shop, charge.pay())
    expect(owed(await winner.reread({ ...bill, id }))).toMatchObject([['late', 52_000, expect.any(String)]])
    expect(await loser.reread(bill)).toMatchObject({ status_mark: 'completed', refunds: [] })
  })

  test('a bill that is cancelled or runs out leaves its rounds owed', async () => {
    const { ani, till, read } = await dine()
    await ani.call(cancelOrder, { params: { id: (await payBill(ani, by('OQ'))).id } })
    const bill = await payBill(ani, by('MQ'))
    await server.runJobsAfter(61)
    expect((await read(bill)).status_mark).toBe('cancelled')
    expect(await till.bill()).toMatchObject({ due: 52_000, payment: null })
  })

  test("a line's refund and a round's cancellation go back by the bill's payment, and the bill itself has none", async () => {
    const { shop, ani, first, second, refundLine, cancel } = await dine()
    const bill = await payBill(ani, by('GoPay'))
    await deliver(shop, midtrans.last.pay())
    await expect(refundLine(bill)).rejects.toThrow('Refund one of the orders on it')
    await refundLine(second)
    await cancel(second)
    await cancel(first)
    for (let turn = 0; turn < 3; turn++) {
      await server.runJobsAfter(5)
      for (const refund of midtrans.refunds) await deliver(shop, midtrans.endRefund(refund, 'SUCCEEDED'))
    }
    expect(owed(await ani.reread(bill))).toEqual([
      ['by_staff', 18_500, 'refunded'],
      ['cancelled', 18_500, 'refunded'],
      ['cancelled', 15_000, 'refunded'],
    ])
    expect(midtrans.refunds).toHaveLength(3)
  })

  test('a chargeback comes off the rounds in turn, rings the board, and stops a round that is not served', async () => {
    const { shop, staff, ani, first, second, another, read, report } = await dine()
    const third = await staff.move(await another(), 'accept')
    const bill = await payBill(ani, by('CC'))
    await deliver(shop, midtrans.last.pay())
    await deliver(shop, midtrans.last.chargeBack(20_000))
    const credited = async (round: WireOrder) => (await read(round)).credit_notes.map(({ amount }) => amount)
    expect([await credited(first), await credited(second)]).toEqual([[15_000], [5000]])
    expect((await staff.call(getBoard, { query: {} })).reversals).toMatchObject([{ order_no: bill.order_no }])
    await deliver(shop, midtrans.last.chargeBack())
    expect((await read(third)).status_mark).toBe('cancelled')
    expect((await report()).sales.amount).toBe(0)
  })
})

describe("to the store's own QRIS or account", () => {
  test('a claim rings the board and holds the bill, and its answer can be undone', async () => {
    const { staff, ani, budi, first, till, read, report } = await dine()
    const bill = new Purchase(ani, await payBill(ani, by('MT', { unique_amount: 123 })))
    const claimed = await claim(bill, 0)
    expect((await staff.call(getBoard, { query: {} })).unanswered).toEqual([claimed.id])
    expect(await tagOf(payBill(budi, by('OQ'), { replaces: claimed.id }))).toBe('ORDER_STATE_CONFLICT')
    expect(await tagOf(till.settle('CD'))).toBe('ORDER_STATE_CONFLICT')
    expect(await tagOf(till.writeOff())).toBe('ORDER_STATE_CONFLICT')

    const stepId = randomUUID()
    expect((await receive(staff, claimed, 52_123, { undoable: true, step_id: stepId })).status_mark).toBe(
      'completed',
    )
    await staff.call(undoStep, { params: bill.params, body: { step_id: stepId } })
    expect((await read(first)).is_paid).toBe(0)
    await receive(staff, claimed, 52_123)
    expect(await read(first)).toMatchObject({ is_paid: 1, unique_amount: 123, total_amount: 15_123 })
    expect(await report()).toMatchObject({
      sales: { amount: 52_123 },
      rows: { unique_amounts: 123 },
      takings: [{ code: 'MT', amount: 52_123, confirmed_by: 'Budi' }],
    })
  })

  test('a denied claim frees the bill for the till', async () => {
    const { staff, ani, till } = await dine()
    await deny(staff, await claim(new Purchase(ani, await payBill(ani, by('MQ')))))
    expect(await till.settle('CD')).toMatchObject({ due: 0, payment: null })
  })

  test.each([
    ['collect', { sales: { amount: 52_000 }, cash: { received: 22_000 } }],
    ['waive', { sales: { amount: 30_000 }, rows: { waived: -22_000 }, cash: { received: 0 } }],
  ] as const)('staff %s a shortfall', async (rest, figures) => {
    const { staff, ani, till, second, cancel, read, report } = await dine()
    const short = await receive(staff, await payBill(ani, by('MQ')), 30_000)
    expect(await till.bill()).toMatchObject({ due: 52_000, payment: { received: 30_000 } })
    await receive(staff, short, 0, { rest })
    expect((await till.bill()).due).toBe(0)
    expect(await report()).toMatchObject(figures)
    await cancel(second)
    expect(owed(await read(short))).toEqual([
      ['cancelled', rest === 'waive' ? 30_000 : 37_000, 'needs_account'],
    ])
  })
})
