import { cancelOrder } from '../../../src/contract/shop/orders.ts'
import type { StoreBlueprint } from '../../../src/server/modules/stores/blueprint.ts'
import { RINA, signIn } from './members.ts'
import { by, payInSandbox } from './payments.ts'
import type { TestServer } from './server.ts'
import { openShop } from './shop.ts'

export const STORED_SECRET = 'the secret of the stored fixtures'

/** A store with an order at each kind of stage, and with a voucher, points, a payment and a refund in use. */
export async function openTradedShop(server: TestServer, changes: Partial<StoreBlueprint> = {}) {
  const shop = await openShop(server, {
    ...changes,
    description: 'Tab\there, "quotes", a \\ backslash,\na new line, \u2028 and ☕',
    loyalty: { spendPerPoint: 5000, pointValue: 100 },
    members: [{ ...RINA, points: 40 }],
    vouchers: [{ title: 'Twice', code: 'TWICE', amount: 1000, usageLimit: 2 }],
  })
  const [rina, staff] = [await signIn(shop), await shop.staff()]
  const items = [await shop.line('Croissant')]
  const voucher = { discount_voucher_code: 'TWICE' }

  const completed = await rina.order(items, 'kemang', { ...voucher, use_points: 1 })
  await staff.move(completed, 'accept', 'ready', 'hand_over', 'complete')
  const withdrawn = await rina.order(items)
  await rina.call(cancelOrder, { params: { id: withdrawn.id } })
  const refunded = await rina.order(items, 'kemang', { payment: by('OQ') })
  await payInSandbox(server, refunded)
  await staff.move(refunded, 'reject')
  const unpaid = await rina.order(items, 'kemang', { ...voucher, payment: by('DANA') })
  return { shop, rina, staff, completed, withdrawn, refunded, unpaid }
}
