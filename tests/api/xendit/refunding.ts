import { expect, test } from 'vitest'
import { refundOrder } from '../../../src/contract/console/refunds.ts'
import type { PaymentMethod } from '../../../src/domain/payments/payment.ts'
import { sendRefund } from '../../../src/server/modules/payments/send-refund.ts'
import { buy, by, type XenditRig } from '../support/payments.ts'
import { callback } from '../support/xendit-charge.ts'

const SENDING = 'POST /v3/refunds'
const DAY = 24 * 60

export function testRefunding({ server, xendit, openXenditShop, deliver }: XenditRig): void {
  /** Rp 15.000 paid and then rejected, of which `parts` are owed before the rest. */
  async function owing(method: PaymentMethod, { parts = [] as number[], issuer = 'GoPay', days = 0 } = {}) {
    const shop = await openXenditShop()
    const { order } = await buy(shop, by(method))
    await deliver(shop, Object.assign(xendit.last, { issuer }).pay())
    server.passMinutes(days * DAY)
    const owner = await shop.staff()
    for (const [seen, amount] of parts.entries()) {
      const body = { by: 'amount', amount, reason: 'Cold', seen_credit_notes: seen } as const
      await owner.call(refundOrder, { params: { id: order.id }, body })
    }
    await owner.move(order, 'reject')
    const rows = () =>
      server.query('select id, status, gateway_outcome from refunds where order_id = $1 order by id', [
        order.id,
      ]) as Promise<{ id: number; status: string; gateway_outcome: string | null }[]>
    const states = async () =>
      (await rows()).map((row) => `${row.status} ${row.gateway_outcome ?? ''}`.trim())
    return { shop, rows, states }
  }

  function refundInDashboard(amount: number): void {
    const { payment_id, payment_request_id } = xendit.last.payments[0]!
    const refund = { id: 'rfd-dashboard', reference_id: 'by the owner', status: 'SUCCEEDED', amount }
    xendit.refunds.push({ ...refund, payment_id, payment_request_id })
  }

  test.each([
    ['OVO', {}],
    ['OQ', { issuer: 'BCA' }],
    ['OQ', { issuer: 'CIMB' }],
    ['OQ', { days: 8 }],
    ['DANA', { days: 31 }],
    ['CC', { days: 366 }],
    ['LINKAJA', { parts: [5000] }],
  ] as [PaymentMethod, object][])(
    '%s with %o goes back by hand, and the gateway is not asked',
    async (method, how) => {
      const { states } = await owing(method, how)
      await server.runJobs()
      expect([new Set(await states()), xendit.refunds]).toEqual([new Set(['needs_account']), []])
    },
  )

  test.each([
    [400, 'REFUND_IN_PROGRESS'],
    [400, 'TEMPORARILY_UNAVAILABLE'],
    [400, 'REFUND_TEMPORARILY_UNAVAILABLE'],
    [400, 'REFUND_AMOUNT_EXCEEDED'],
    [400, 'MAXIMUM_REFUND_AMOUNT_REACHED'],
    [409, 'DUPLICATE_ERROR'],
    [429, 'RATE_LIMIT_EXCEEDED'],
  ])('HTTP %i %s is not a final no', async (status, code) => {
    const { states } = await owing('OQ')
    xendit.errors[SENDING] = [status, code]
    await server.runJobs()
    expect(await states()).toEqual(['processing'])
    xendit.errors = {}
    await server.runJobsAfter(1)
    expect(xendit.refunds).toMatchObject([{ amount: 15_000 }])
  })

  test('one that stays undecided for a day reaches staff as unknown, and is not sent behind their back', async () => {
    const { states } = await owing('DANA')
    xendit.errors[SENDING] = [400, 'REFUND_AMOUNT_EXCEEDED']
    await server.runJobsAfter(DAY)
    xendit.errors = {}
    await server.runJobsAfter(DAY)
    expect([await states(), xendit.refunds]).toEqual([['needs_account unknown'], []])
  })

  test('equal parts go one after the other, each once, though every reply is lost', async () => {
    const { states } = await owing('DANA', { parts: [5000, 5000] })
    xendit.loses = SENDING
    for (const sent of [1, 2, 3]) {
      await server.runJobsAfter(1)
      await server.runJobsAfter(1)
      expect(xendit.refunds).toHaveLength(sent)
      xendit.refunds.at(-1)!.status = 'SUCCEEDED'
    }
    await server.runJobsAfter(1)
    expect(await states()).toEqual(['refunded', 'refunded', 'refunded'])
    expect(new Set(xendit.refunds.map((refund) => refund.reference_id)).size).toBe(3)
  })

  test('one whose time runs out while it waits goes by hand', async () => {
    const { states } = await owing('OQ', { days: 6.5 })
    await server.runJobsAfter(DAY)
    expect([await states(), xendit.refunds]).toEqual([['needs_account refused'], []])
  })

  test('two runs at once send one request', async () => {
    const { id } = (await (await owing('CC', { parts: [5000] })).rows())[0]!
    await Promise.all([
      sendRefund(server.services, { refundId: id }),
      sendRefund(server.services, { refundId: id }),
    ])
    expect(xendit.calls.get(SENDING)).toHaveLength(1)
  })

  test('one left to staff as unknown is taken back when the gateway turns out to have it', async () => {
    const { states } = await owing('DANA')
    xendit.loses = SENDING
    await server.runJobs()
    xendit.outage = 'bad gateway'
    await server.runJobsAfter(DAY)
    expect(await states()).toEqual(['needs_account unknown'])
    xendit.outage = null
    await server.runJobsAfter(DAY)
    expect([await states(), xendit.refunds.length]).toEqual([['processing'], 1])
  })

  test.each([
    [15_000, 'refunded'],
    [5000, 'needs_account unknown'],
  ])("after Rp %i was refunded in Xendit's dashboard, nothing more is sent", async (amount, state) => {
    const { states } = await owing('ShopeePay')
    refundInDashboard(amount)
    await server.runJobs()
    expect([await states(), xendit.calls.get(SENDING)]).toEqual([[state], undefined])
  })

  test('one that fails as a duplicate is not offered as unsent', async () => {
    const { shop, states } = await owing('DANA')
    await server.runJobs()
    const failed = Object.assign(xendit.refunds[0]!, { status: 'FAILED', failure_code: 'DUPLICATE_ERROR' })
    await deliver(shop, callback('refund.failed', failed))
    expect(await states()).toEqual(['needs_account unknown'])
  })
}
