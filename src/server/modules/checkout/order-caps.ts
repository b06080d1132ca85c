import { createHmac } from 'node:crypto'
import { and, eq, inArray, isNull, sql } from 'drizzle-orm'
import { isActive, ORDER_STATES } from '../../../domain/order-states.ts'
import type { Tx } from '../../db/database.ts'
import { ApiError } from '../../http/api-error.ts'
import { ALL_STATES } from '../orders/states.ts'
import { orders } from '../orders/tables.ts'

const MAX_PER_CUSTOMER = 10
/** An office or a mobile network shares an address, so this counts only orders that no staff have accepted. */
const MAX_PER_ADDRESS = 20

const UNANSWERED = ALL_STATES.filter((state) => ORDER_STATES[state].status === 'P')

/** Null for loopback: behind a proxy that is not trusted, every shopper comes from there. */
export function addressMark(secret: string, storeId: number, ip: string): string | null {
  if (/^(::ffff:)?127\.|^::1$/.test(ip)) return null
  return createHmac('sha256', secret).update(`placed-from ${storeId} ${ip}`).digest('base64url')
}

/** Anybody can become a new guest, so without the second cap a script could hold all the stock. */
export async function requireRoomForAnother(tx: Tx, customerId: number, mark: string | null): Promise<void> {
  const isUnpaid = isNull(orders.paidAt)
  const isOpen = inArray(orders.state, ALL_STATES.filter(isActive))
  const own = await tx.$count(orders, and(eq(orders.customerId, customerId), isUnpaid, isOpen))
  if (own >= MAX_PER_CUSTOMER) throw new ApiError('TOO_MANY_OPEN_ORDERS')
  if (mark === null) return

  await tx.execute(sql`select pg_advisory_xact_lock(hashtextextended(${mark}, 0))`)
  const near = await tx.$count(
    orders,
    and(eq(orders.placedFrom, mark), isUnpaid, inArray(orders.state, UNANSWERED)),
  )
  if (near >= MAX_PER_ADDRESS) {
    throw new ApiError('TOO_MANY_OPEN_ORDERS', {
      en: 'Too many unpaid orders are waiting from your network. Please try again in a while.',
      id: 'Terlalu banyak pesanan belum dibayar dari jaringanmu. Coba lagi sebentar lagi.',
    })
  }
}
