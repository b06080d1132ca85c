import { ORDER_STATES } from '../../../domain/orders/order-states.ts'
import type { CreditedLine } from '../../../domain/pricing/credit.ts'
import type { Tx } from '../../platform/db/database.ts'
import { changeSoldCounts } from '../catalog/index.ts'
import { type Goods, keptGoods, type Order, type OrderMove, type OrderRow } from '../orders/index.ts'
import type { Services } from '../services.ts'
import { lockStock, settleStock } from './ledger.ts'
import { holdTracking } from './tracking-lock.ts'

export async function followWithStock(
  tx: Tx,
  _: Services,
  { order, state, at, restock }: OrderMove,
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
    if (restock)
      await settleStock(tx, order, 'restock', at, unitsBy('variantId', await keptGoods(tx, order.id)))
    await countAsSold(tx, order.id, -1)
  }
}

/** Before several locked orders of one outlet move in one transaction. Each alone would lock its stock out of turn. */
export async function lockStockOf(tx: Tx, orders: OrderRow[]): Promise<void> {
  const [first] = orders
  if (!first) return
  const goods: Goods[] = []
  for (const { id } of orders) goods.push(...(await keptGoods(tx, id)))
  await holdTracking(tx, first)
  await lockStock(tx, first.outletId, [...unitsBy('variantId', goods).keys()])
}

/** Refunded units go back on sale if staff say so. Otherwise they are gone, even those that were only held. */
export async function refundStock(
  tx: Tx,
  order: Order,
  refunded: CreditedLine[],
  restock: boolean,
  now: number,
): Promise<void> {
  const lines = refunded.map(({ position, quantity }) => ({
    parts: order.lines[position]?.parts ?? [],
    quantity,
  }))
  const units = unitsBy('variantId', lines)
  if (ORDER_STATES[order.state].stock === 'held') {
    await settleStock(tx, order, restock ? 'release' : 'sale', now, units)
    return
  }
  if (restock) await settleStock(tx, order, 'restock', now, units)
  await changeSoldCounts(tx, unitsBy('productId', lines, -1))
}

export async function countAsSold(tx: Tx, orderId: number, sign: 1 | -1): Promise<void> {
  await changeSoldCounts(tx, unitsBy('productId', await keptGoods(tx, orderId), sign))
}

/** A part that is made on its own day is sold like any other, but takes no variant's stock. */
export function unitsBy(
  key: 'productId' | 'variantId',
  lines: Goods[],
  sign: 1 | -1 = 1,
): Map<number, number> {
  const units = new Map<number, number>()
  for (const { parts, quantity } of lines) {
    for (const part of parts.filter(({ madeLater }) => key === 'productId' || !madeLater))
      units.set(part[key], (units.get(part[key]) ?? 0) + sign * part.units * quantity)
  }
  return units
}
