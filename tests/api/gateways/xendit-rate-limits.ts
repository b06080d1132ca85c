import { expect, test } from 'vitest'
import { checkPayment } from '../../../src/contract/shop/payments.ts'
import { buy, by, FAILED, PAID, WAITING, type GatewayRig } from '../support/payments.ts'
import type { Xendit } from '../support/xendit.ts'

const CREATING = 'POST /v3/payment_requests'
const READING = 'GET /v3/payment_requests/pr'

export function testRateLimits({ server, gateway: xendit, openKeyedShop }: GatewayRig<Xendit>): void {
  test("waiting shoppers' checks stay within the limit, and leave room for a new charge and a last look", async () => {
    const shop = await openKeyedShop()
    const waiting = [await buy(shop, by('OQ')), await buy(shop, by('OQ')), await buy(shop, by('OQ'))]
    for (const { shopper, params } of waiting)
      for (let check = 0; check < 21; check++) await shopper.call(checkPayment, { params })
    await server.runJobs()
    expect(xendit.calls.get(READING)).toHaveLength(20)

    xendit.last.pay()
    await expect(waiting[2]!.changeTo(by('DANA'))).rejects.toThrow('ORDER_NOT_PAYABLE')
    expect([await waiting[2]!.summary(), await (await buy(shop, by('OQ'))).summary()]).toEqual([
      PAID,
      WAITING,
    ])
  })

  test.each([
    [429, 'RATE_LIMIT_EXCEEDED'],
    [400, 'PAYMENT_REQUEST_RATE_LIMITED'],
  ])('after HTTP %i %s the same method can be tried until it works', async (status, code) => {
    xendit.errors[CREATING] = [status, code]
    const purchase = await buy(await openKeyedShop(), by('OQ'))
    expect(purchase.order.payment_log?.failure_message).toContain('busy, and nothing was charged')
    for (let again = 0; again < 10; again++) await purchase.changeTo(by('OQ'))
    expect(await purchase.summary()).toBe(FAILED)
    xendit.errors = {}
    await purchase.changeTo(by('OQ'))
    expect(await purchase.summary()).toBe(WAITING)
  })

  test.each([
    [1, {}, PAID],
    [10, { [READING]: [429, 'RATE_LIMIT_EXCEEDED'] }, 'cancelled X'],
  ])(
    'an order at its deadline waits for the last look, here %i minutes',
    async (minutes, errors, summary) => {
      const purchase = await buy(await openKeyedShop(), by('OQ'))
      xendit.last.pay()
      xendit.errors[READING] = [429, 'RATE_LIMIT_EXCEEDED']
      await server.runJobsAfter(60)
      await purchase.comeBack()
      expect(await purchase.summary()).toBe(WAITING)
      Object.assign(xendit, { errors })
      await server.runJobsAfter(minutes)
      expect(await purchase.summary()).toBe(summary)
    },
  )
}
