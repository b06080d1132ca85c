import { eq } from 'drizzle-orm'
import { ORDER_STATES, type OrderState } from '../../../domain/order-states.ts'
import type { Tx } from '../../db/database.ts'
import { changeSoldCounts } from '../catalog/sold-counts.ts'
import { settleStock } from '../stock/ledger.ts'
import type { Happening } from './apply-event.ts'
import type { OrderRow } from './find-orders.ts'
import { orderLines } from './tables.ts'

export async function followWithStock(
  tx: Tx,
  order: OrderRow,
  state: OrderState,
  { at, restock }: Happening,
): Promise<void> {
  const from = ORDER_STATES[order.state].stock
  const to = ORDER_STATES[state].stock
  if (from === to) return
  if (to === 'deducted') {
    await settleStock(tx, order, 'sale', at)
    await countAsSold(tx, order.id, 1)
  } else if (from === 'held') {
    await settleStock(tx, order, 'release', at)
  } else {
    if (restock) await settleStock(tx, order, 'restock', at)
    await countAsSold(tx, order.id, -1)
  }
}

export async function countAsSold(tx: Tx, orderId: number, sign: 1 | -1): Promise<void> {
  const changes = new Map<number, number>()
  for (const { parts, quantity } of await tx
    .select()
    .from(orderLines)
    .where(eq(orderLines.orderId, orderId))) {
    for (const { productId, units } of parts) {
      changes.set(productId, (changes.get(productId) ?? 0) + sign * units * quantity)
    }
  }
  await changeSoldCounts(tx, changes)
}
