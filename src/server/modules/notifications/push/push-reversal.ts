import type { Tx } from '../../../platform/db/database.ts'
import { findOrders, orderWithId } from '../../orders/index.ts'
import type { Events, Services } from '../../services.ts'
import { pushToStaff } from './push-to-staff.ts'

export async function queueReversalPush(
  tx: Tx,
  { jobs }: Services,
  { orderId, at }: Events['moneyTakenBack'],
): Promise<void> {
  await jobs.enqueue(tx, 'push-reversal', { orderId }, at)
}

export async function pushReversal(services: Services, { orderId }: { orderId: number }): Promise<void> {
  const [order] = await findOrders(services.db, { where: orderWithId(orderId), limit: 1 })
  if (!order) return
  await pushToStaff(services, order, ({ id, number, outlet }, locale) => ({
    title: { en: `Money taken back on order ${number}`, id: `Dana pesanan ${number} ditarik kembali` }[
      locale
    ],
    body: outlet.name,
    tag: `reversal-${id}`,
    lang: locale,
  }))
}
