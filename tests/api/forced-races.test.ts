import { describe, expect, test } from 'vitest'
import { placeOrder } from '../../src/contract/shop/checkout.ts'
import { moveOrder, type StaffEvent } from '../../src/contract/console/shift.ts'
import { adjustStock } from '../../src/contract/console/stock.ts'
import { cancelOrder } from '../../src/contract/shop/orders.ts'
import { changePayment, markRefundSent } from '../../src/contract/shop/payments.ts'
import { jobHandlers } from '../../src/server/app/jobs.ts'
import { formOf } from './support/catalog.ts'
import { outcomeOf } from './support/client.ts'
import { onPostgres } from './support/database.ts'
import { inTurn, POINTS } from './support/in-turn.ts'
import { buy, by, PAID, useServerWithXendit } from './support/payments.ts'
import type { Staff } from './support/shop.ts'

describe.runIf(onPostgres)('with the first stopped half way until the second arrives', () => {
  const { server, xendit, openXenditShop, deliver } = useServerWithXendit()

  /** An order of one Croissant, of five, that waits for Rp 18.500, and all that may now happen to it. */
  async function unpaidOrder() {
    const shop = await openXenditShop()
    const purchase = await buy(shop, by('OQ'), 'Croissant')
    const { shopper, params } = purchase
    const charge = xendit.last
    const capture = charge.pay()
    // Or a query would find the payment before the race began.
    charge.state = 'open'
    const announce = async (body: object) => String(await deliver(shop, body))
    const moves = {
      pay: () => announce(capture),
      'pay again': () => announce(charge.pay()),
      cancel: async () => outcomeOf(await shopper.send(cancelOrder, { params })),
      'change to cash': async () =>
        outcomeOf(await shopper.send(changePayment, { params, body: { payment: by('CD') } })),
      async expire() {
        server.passMinutes(60)
        await jobHandlers(server.services)['expire-order']({ orderId: params.id })
        return 'done'
      },
    }
    return { shop, purchase, moves }
  }

  const LATE = 'cancelled X, late 18500 processing'

  test.each([
    ['pay', 'cancel', 'ORDER_NOT_CANCELLABLE', PAID, 1],
    ['cancel', 'pay', '200', LATE, 0],
    ['pay', 'expire', 'done', PAID, 1],
    ['expire', 'pay', '200', LATE, 0],
    ['pay', 'change to cash', 'ORDER_NOT_PAYABLE', PAID, 1],
    ['change to cash', 'pay', '200', 'waiting_confirmation_resto cash, duplicate 18500 processing', 1],
    ['pay', 'pay', '200', PAID, 1],
    ['pay', 'pay again', '200', `${PAID}, duplicate 18500 processing`, 1],
    ['cancel', 'expire', 'done', 'cancelled X', 0],
  ] as const)('%s, then %s', async (first, second, answer, ending, held) => {
    const { shop, purchase, moves } = await unpaidOrder()
    const [, outcome] = await inTurn(server, POINTS.beforeLoggingTheStep, [moves[first], moves[second]])
    await purchase.comeBack()
    expect([outcome, await purchase.summary()]).toEqual([answer, ending])
    expect(await shop.stockOf('Croissant')).toEqual({ stock: 5, held })
  })

  const REFUNDED = 'cancelled Z, cancelled 18500 processing'

  test.each([
    [[], 'accept', 'reject', 'ORDER_STATE_CONFLICT', 'processed Z', [5, 1]],
    [[], 'reject', 'accept', 'ORDER_STATE_CONFLICT', REFUNDED, [5, 0]],
    [[], 'accept', 'accept', 'ORDER_STATE_CONFLICT', 'processed Z', [5, 1]],
    [[], 'reject', 'reject', 'ORDER_STATE_CONFLICT', REFUNDED, [5, 0]],
    [['accept'], 'ready', 'cancel', 'ok', REFUNDED, [4, 0]],
    [['accept'], 'cancel', 'ready', 'ORDER_STATE_CONFLICT', REFUNDED, [5, 0]],
  ] as const)(
    'after %j, one of the staff does %s and another %s',
    async (before, first, second, answer, ending, [stock, held]) => {
      const { shop, purchase, moves } = await unpaidOrder()
      const [budi, wati] = [await shop.staff(), await shop.staff('kemang', 'Wati')]
      await moves.pay()
      await budi.move(purchase.order, ...before)
      const step = (staff: Staff, event: StaffEvent) => async () =>
        outcomeOf(await staff.send(moveOrder, { params: purchase.params, body: { event, reason: 'Burnt' } }))
      const outcomes = await inTurn(server, POINTS.beforeLoggingTheStep, [
        step(budi, first),
        step(wati, second),
      ])
      expect([...outcomes, await purchase.summary()]).toEqual(['ok', answer, ending])
      expect(await shop.stockOf('Croissant')).toEqual({ stock, held })
    },
  )

  test('of two staff who record one refund, the second is told not to send it', async () => {
    const shop = await openXenditShop()
    const staff = [await shop.staff(), await shop.staff('kemang', 'Wati')]
    const { order } = await buy(shop, by('CD'))
    await staff[0]!.move(order, 'accept', 'ready', 'hand_over')
    const cancel = { params: { id: order.id }, body: { event: 'cancel', reason: 'Cold' } } as const
    const { refunds } = (await staff[0]!.call(moveOrder, cancel)).data
    const params = { id: order.id, refund_id: refunds[0]!.id }
    const tasks = staff.map((each) => async () => outcomeOf(await each.send(markRefundSent, { params })))
    expect(await inTurn(server, POINTS.beforeLoggingTheStep, tasks)).toEqual(['ok', 'ORDER_STATE_CONFLICT'])
  })

  test.each([
    ['order', 'write off', POINTS.beforeSavingTheLines, { stock: 1, held: 1 }],
    ['write off', 'order', POINTS.beforeRecordingTheAction, { stock: 0, held: 0 }],
  ] as const)('for the last unit, %s beats %s', async (first, second, point, level) => {
    const shop = await openXenditShop()
    const [guest, owner] = [await shop.guest(), await shop.staff()]
    const checkout = await guest.checkout([await shop.line('Last Slice')])
    const params = { id: (await formOf(owner, 'Last Slice')).variants[0]!.id }
    const moves = {
      order: () => guest.send(placeOrder, checkout),
      'write off': () => owner.send(adjustStock, { query: checkout.query, params, body: { change: -1 } }),
    }
    const replies = await inTurn(server, point, [moves[first], moves[second]])
    expect(replies.map(outcomeOf)).toEqual(['ok', 'STOCK_NOT_ENOUGH'])
    expect(await shop.stockOf('Last Slice')).toEqual(level)
  })
})
