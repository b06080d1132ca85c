import { createHmac } from 'node:crypto'
import { and, eq, inArray, isNull, type SQL, sql } from 'drizzle-orm'
import { isActive, ORDER_STATES, type OrderState } from '../../../domain/order-states.ts'
import { onlyRow, type Tx } from '../../db/database.ts'
import { prepared, type Slots } from '../../db/prepared.ts'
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

const countUnpaid = prepared(
  (db, { customerId, mark }: Slots<{ customerId: number; mark: string | null }>) => {
    const count = (whose: SQL, states: OrderState[]) =>
      db.$count(orders, and(whose, isNull(orders.paidAt), inArray(orders.state, states)))
    return db
      .select({
        own: count(eq(orders.customerId, customerId), ALL_STATES.filter(isActive)),
        near: count(eq(orders.placedFrom, mark), UNANSWERED),
      })
      .from(sql`(select) as once`)
  },
)

/** Anybody can become a new guest, so without the second cap a script could hold all the stock. */
export async function requireRoomForAnother(tx: Tx, customerId: number, mark: string | null): Promise<void> {
  if (mark !== null) await tx.executePrepared('select pg_advisory_xact_lock(hashtextextended($1, 0))', [mark])
  const { own, near } = onlyRow(await countUnpaid(tx, { customerId, mark }))
  if (own >= MAX_PER_CUSTOMER) throw new ApiError('TOO_MANY_OPEN_ORDERS')
  if (near >= MAX_PER_ADDRESS) {
    throw new ApiError('TOO_MANY_OPEN_ORDERS', {
      en: 'Too many unpaid orders are waiting from your network. Please try again in a while.',
      id: 'Terlalu banyak pesanan belum dibayar dari jaringanmu. Coba lagi sebentar lagi.',
    })
  }
}
