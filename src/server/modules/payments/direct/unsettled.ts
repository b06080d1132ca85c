import { and, eq, inArray, ne, type SQLWrapper } from 'drizzle-orm'
import { isOver } from '../../../../domain/orders/order-states.ts'
import { CASH, isDirect } from '../../../../domain/payments/settlement.ts'
import type { Db, Tx } from '../../../platform/db/database.ts'
import { ApiError } from '../../../platform/http/api-error.ts'
import { orderNumbers, type TestOrders } from '../../orders/index.ts'
import { payments, refunds } from '../tables.ts'
import { paymentClaims, receipts } from './tables.ts'

const MOST_NAMED = 10

/** A subquery. Money that reached the store's own QRIS or account is real even in test mode. */
export function idsPaidDirectly(db: Db): SQLWrapper {
  return db.select({ id: receipts.orderId }).from(receipts).where(ne(receipts.method, CASH))
}

/** Going live ends the simulations that an open order may rest on, so it waits while one may owe a shopper real money. */
export async function requireDirectPaymentsSettled(tx: Tx, { orders, orderIds }: TestOrders): Promise<void> {
  const claimed = await tx
    .select({ id: paymentClaims.orderId })
    .from(paymentClaims)
    .where(and(inArray(paymentClaims.orderId, orderIds), eq(paymentClaims.status, 'open')))
  const owed = await tx
    .select({ id: refunds.orderId })
    .from(refunds)
    .innerJoin(payments, eq(payments.id, refunds.paymentId))
    .where(
      and(inArray(refunds.orderId, orderIds), eq(payments.isDirect, true), ne(refunds.status, 'refunded')),
    )
  const received = await tx
    .select({ id: receipts.orderId })
    .from(receipts)
    .where(inArray(receipts.orderId, orderIds))
  const underWay = new Set(orders.filter(({ state }) => !isOver(state)).map(({ id, billId }) => billId ?? id))
  // Its shopper may be paying at this moment, or have paid and not said so.
  const awaited = orders.filter(
    ({ state, paymentMethod }) => state === 'waiting_for_payment' && isDirect(paymentMethod),
  )
  // It has no receipt until it can no longer be undone.
  const arriving = orders.filter(
    ({ heldStep: step }) =>
      step && (step.event === 'receive' || ('collectedBy' in step && isDirect(step.collectedBy ?? CASH))),
  )
  const payers = new Map(orders.map(({ id, billId }) => [id, billId ?? id]))
  const unfinished = received.filter(({ id }) => underWay.has(payers.get(id) ?? id))
  const unsettled = [...claimed, ...owed, ...awaited, ...arriving, ...unfinished].map(({ id }) => id)
  if (unsettled.length === 0) return

  const numbers = [...(await orderNumbers(tx, unsettled)).values()].slice(0, MOST_NAMED).join(', ')
  throw new ApiError('NOT_READY', {
    en: `Money paid to your own QRIS or account is real, and these orders are not finished: ${numbers}. First check their payments, hand them over or cancel them, and record any refunds as sent. One that awaits payment ends by itself when its time runs out.`,
    id: `Dana yang masuk ke QRIS atau rekening Anda adalah uang sungguhan, dan pesanan ini belum selesai: ${numbers}. Cek dulu pembayarannya, serahkan atau batalkan pesanannya, lalu catat refund yang sudah dikirim. Pesanan yang belum dibayar akan batal sendiri setelah batas waktunya.`,
  })
}
