import { expect, test } from 'vitest'
import { refundOrder } from '../../../src/contract/console/refunds.ts'
import type { PaymentMethod } from '../../../src/domain/payments/payment.ts'
import { sendRefund } from '../../../src/server/modules/payments/send-refund.ts'
import { buy, by, type GatewayRig } from '../support/payments.ts'

export const DAY = 24 * 60

/** Rp 15.000 paid and then rejected, of which `parts` are owed before the rest. */
export async function owing(
  { server, gateway, openKeyedShop, deliver }: GatewayRig,
  method: PaymentMethod,
  { parts = [] as number[], issuer = 'GoPay', days = 0 } = {},
) {
  const shop = await openKeyedShop()
  const { order } = await buy(shop, by(method))
  await deliver(shop, Object.assign(gateway.last, { issuer }).pay())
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
  const states = async () => (await rows()).map((row) => `${row.status} ${row.gateway_outcome ?? ''}`.trim())
  return { shop, rows, states }
}

export function testRefunding(rig: GatewayRig): void {
  const { server, gateway } = rig
  const sending = gateway.traits.refundEndpoint
  const [wallet] = gateway.traits.wallets

  test('equal parts go one after the other, each once, though every reply is lost', async () => {
    const { states } = await owing(rig, wallet, { parts: [5000, 5000] })
    gateway.loses = sending
    for (const sent of [1, 2, 3]) {
      await server.runJobsAfter(1)
      await server.runJobsAfter(1)
      expect(gateway.refunds).toHaveLength(sent)
      gateway.refunds.at(-1)!.status = 'SUCCEEDED'
    }
    await server.runJobsAfter(1)
    expect(await states()).toEqual(['refunded', 'refunded', 'refunded'])
    expect(new Set(gateway.refunds.map((refund) => refund.reference_id)).size).toBe(3)
  })

  test('one whose time runs out while it waits goes by hand', async () => {
    const { states } = await owing(rig, 'OQ', { days: 6.5, issuer: 'DANA' })
    await server.runJobsAfter(DAY)
    expect([await states(), gateway.refunds]).toEqual([['needs_account refused'], []])
  })

  test('two runs at once send one request', async () => {
    const { id } = (await (await owing(rig, wallet, { parts: [5000] })).rows())[0]!
    await Promise.all([
      sendRefund(server.services, { refundId: id }),
      sendRefund(server.services, { refundId: id }),
    ])
    expect(gateway.calls.get(sending)).toHaveLength(1)
  })

  test('one left to staff as unknown is taken back when the gateway turns out to have it', async () => {
    const { states } = await owing(rig, wallet)
    gateway.loses = sending
    await server.runJobs()
    gateway.outage = 'bad gateway'
    await server.runJobsAfter(DAY)
    expect(await states()).toEqual(['needs_account unknown'])
    gateway.outage = null
    await server.runJobsAfter(DAY)
    expect([await states(), gateway.refunds.length]).toEqual([['processing'], 1])
  })

  test.each([
    [15_000, 'refunded'],
    [5000, 'needs_account unknown'],
  ])('after Rp %i was refunded in the dashboard, nothing more is sent', async (amount, state) => {
    const { states } = await owing(rig, wallet)
    gateway.refundInDashboard(gateway.last, amount)
    await server.runJobs()
    expect([await states(), gateway.calls.get(sending)]).toEqual([[state], undefined])
  })
}
