import { randomBytes } from 'node:crypto'
import { type Column, desc, eq, type SQL } from 'drizzle-orm'
import type { Db } from '../../platform/db/database.ts'
import { ApiError } from '../../platform/http/api-error.ts'
import type { Charge } from '../../providers/payments/gateway.ts'
import { GATEWAYS } from '../../providers/registry.ts'
import { findOrderRow, type OrderRow, orderWithId } from '../orders/index.ts'
import { type Store, storeWithId } from '../stores/index.ts'
import { paymentAttempts, type payments, type refunds, type reversals } from './tables.ts'

export type Attempt = typeof paymentAttempts.$inferSelect
export type Payment = typeof payments.$inferSelect
export type Refund = typeof refunds.$inferSelect
export type Reversal = typeof reversals.$inferSelect
export type RefundAccount = NonNullable<Refund['account']>

export interface FoundAttempt {
  attempt: Attempt
  order: OrderRow
  store: Store
}

export const OPEN_STATUSES: Attempt['status'][] = ['new', 'opening', 'pending']

export function isOpen(attempt: Attempt): boolean {
  return OPEN_STATUSES.includes(attempt.status)
}

/** What the gateway can be asked about. Null if it made no charge, or made one that it cannot find without its id. */
export function chargeOf({ chargeId, reference, method, gateway, failure }: Attempt): Charge | null {
  const mayBeLost = failure === 'gateway_down' && GATEWAYS[gateway].findsByReference
  return chargeId || mayBeLost ? { id: chargeId ?? reference, reference, method } : null
}

/** The newest that matches. */
export async function findAttempt(db: Db, where: SQL | undefined): Promise<FoundAttempt | undefined> {
  const [attempt] = await db
    .select()
    .from(paymentAttempts)
    .where(where)
    .orderBy(desc(paymentAttempts.id))
    .limit(1)
  // Going live may delete a test order between the two reads.
  const order = attempt && (await findOrderRow(db, orderWithId(attempt.orderId)))
  return order && { attempt, order, store: await storeWithId(db, order.storeId) }
}

/** By a secret from an address, where anything may have been typed. */
export async function requireAttempt(db: Db, column: Column, secret: string): Promise<FoundAttempt> {
  const found = /^[\w-]+$/.test(secret) ? await findAttempt(db, eq(column, secret)) : undefined
  if (!found) throw new ApiError('NOT_FOUND')
  return found
}

/** It starts with the order's number, so that the merchant can find it in the gateway's dashboard. */
export function newReference(order: Pick<OrderRow, 'number'>): string {
  return `${order.number}-${randomBytes(8).toString('hex')}`
}
