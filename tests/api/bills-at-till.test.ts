import { randomUUID } from 'node:crypto'
import { describe, expect, test } from 'vitest'
import { listActivity } from '../../src/contract/console/activity.ts'
import { settleBill } from '../../src/contract/console/bills.ts'
import { getStaffOrder } from '../../src/contract/console/board.ts'
import { moveSitting } from '../../src/contract/console/tables.ts'
import { getOrder } from '../../src/contract/shop/orders.ts'
import { atOnce } from './support/at-once.ts'
import { billOf, ON_THE_BILL, payBill, tagOf, tillFor } from './support/bills.ts'
import { owed, SERVE, useDining } from './support/dining.ts'
import { OWN_ACCOUNTS, receive } from './support/direct.ts'
import { by } from './support/payments.ts'
import { openRoom, sitDown, tableOnFloor } from './support/tables.ts'

const { midtrans, server, deliver, dine } = useDining()

describe('at the till', () => {
  test.each(['CD', 'MQ', 'MT'] as const)(
    '%s is recorded once, in the name of who took it',
    async (method) => {
      const { staff, till, second, refundLine, report } = await dine()
      const request = {
        params: till.params,
        headers: { 'idempotency-key': randomUUID() },
        body: { method, total: 52_000 },
      }
      for (let tap = 0; tap < 2; tap++) expect((await staff.call(settleBill, request)).data.due).toBe(0)
      expect(await tagOf(till.settle(method, 52_000))).toBe('ORDER_NOT_PAYABLE')
      await refundLine(second, { cash_returned: true })
      expect(await report()).toMatchObject({
        takings: [{ code: method, count: 1, amount: 52_000, confirmed_by: 'Budi' }],
        cash: { received: method === 'CD' ? 52_000 : 0, returned: 18_500, uncollected: 0 },
        refunds_due: { count: 0 },
      })
    },
  )

  test('a stranger’s round is not on the bill until staff accept it, and the bill is not theirs', async () => {
    const shop = await openRoom(server, { billsAtEnd: true }, OWN_ACCOUNTS)
    const [staff, items] = [await shop.staff(), [await shop.line('Americano')]]
    const stranger = await sitDown(shop)
    const doubted = await stranger.round(items, ON_THE_BILL)
    const ani = await sitDown(shop)
    const served = await staff.move(await ani.round(items, ON_THE_BILL), ...SERVE)
    expect(await billOf(ani)).toMatchObject({ due: 15_000, due_order_ids: [served.id] })
    const till = tillFor(staff, (await tableOnFloor(staff)).sitting!.id)
    await till.settle('MQ')
    const params = { id: (await staff.call(getStaffOrder, { params: served })).data.bill_id! }
    expect(await tagOf(stranger.call(getOrder, { params }))).toBe('ORDER_NOT_FOUND')

    expect((await staff.move(doubted, 'accept')).is_paid).toBe(0)
    expect(await till.bill()).toMatchObject({ due: 15_000, due_order_ids: [doubted.id] })
  })

  test('staff take nothing for a bill that has changed since they looked', async () => {
    const { till, another } = await dine()
    await another()
    await expect(till.settle('CD', 52_000)).rejects.toThrow('Rp 67.000 is now due')
  })

  test('cash cancels an open QR code, whose money then goes back', async () => {
    const { shop, ani, till } = await dine()
    const bill = await payBill(ani, by('OQ'))
    await till.settle('CD')
    await deliver(shop, midtrans.last.pay())
    const cancelled = await ani.reread(bill)
    expect([cancelled.status_mark, owed(cancelled)[0]?.slice(0, 2)]).toEqual(['cancelled', ['late', 52_000]])
  })

  test('staff are stopped from taking cash for a code that has just been paid, even if no callback has come', async () => {
    const { ani, till, report } = await dine()
    await payBill(ani, by('OQ'))
    midtrans.last.pay()
    await expect(till.settle('CD', 52_000)).rejects.toThrow('Somebody may have just paid it')
    expect((await report()).takings).toMatchObject([{ code: 'OQ' }])
  })

  test('cash, a transfer and a move at once pay the rounds once, and return any second payment', async () => {
    const { shop, staff, ani, till, report } = await dine()
    const bill = await payBill(ani, by('MQ'))
    const table = await tableOnFloor(staff, 'Meja 2')
    await atOnce<unknown>(server, 'orders', [
      () => tagOf(till.settle('CD', 52_000)),
      () => tagOf(receive(staff, bill, 52_000)),
      () => staff.call(moveSitting, { params: till.params, body: { table_id: table.id } }),
    ])
    const { sales, takings, refunds_due: due } = await report()
    expect(takings.reduce((sum, { amount }) => sum + amount, 0) - due.amount).toBe(52_000)
    expect([sales.amount, (await shop.stockOf('Croissant')).stock]).toEqual([52_000, 3])
  })

  test('a round whose cancellation can still be undone is left off, and closing confirms it', async () => {
    const { till, second, cancel, close, read } = await dine()
    await cancel(second, { undoable: true, step_id: randomUUID() })
    expect(await till.settle('CD', 15_000)).toMatchObject({ due: 0 })
    await close()
    expect(await read(second)).toMatchObject({ status_mark: 'cancelled', is_paid: 0 })
  })
})

describe('a party that leaves without paying', () => {
  test('keeps its table open until staff write the bill off', async () => {
    const { shop, staff, ani, first, till, another, close, read, report } = await dine()
    await expect(close()).rejects.toThrow('still owes Rp 52.000')
    const cooking = await staff.move(await another(), 'accept')
    const bill = await payBill(ani, by('OQ'))
    expect(await till.writeOff()).toMatchObject({ due: 0, payment: null })
    await close()

    expect(await read(first)).toMatchObject({ status_mark: 'served', total_amount: 0, waived_amount: 15_000 })
    expect([(await read(cooking)).status_mark, (await read(bill)).status_mark]).toEqual([
      'cancelled',
      'cancelled',
    ])
    expect(await shop.stockOf('Croissant')).toEqual({ stock: 3, held: 0 })
    expect(await report()).toMatchObject({
      sales: { amount: 0 },
      rows: { waived: -52_000 },
      takings: [],
      cash: { uncollected: 0 },
    })
    const log = JSON.stringify(await staff.call(listActivity, { query: {} }))
    expect(log).toContain(`Wrote off order ${first.order_no} at Kemang: Rp 15.000, Left by the back door`)
  })
})
