import { inArray } from 'drizzle-orm'
import type { WireOrder, WirePaymentLog, WireRefund } from '../../../contract/orders.ts'
import { type OnlineMethod, PAYMENT_MODE_IDS } from '../../../domain/payment.ts'
import { zonedTimestamp } from '../../../domain/zoned-time.ts'
import type { Db } from '../../db/database.ts'
import { groupBy } from '../../group-by.ts'
import type { View } from '../../http/view.ts'
import { sandboxPagePath } from '../../providers/payments/sandbox.ts'
import type { Order } from '../orders/find-orders.ts'
import type { Reader } from '../orders/wire.ts'
import { type Attempt, isOpen, type Refund } from './records.ts'
import { paymentAttempts, refunds } from './tables.ts'
import { FAILURE_TEXTS, paymentName } from './texts.ts'

export interface OrderPayments {
  /** The one that paid, else the newest. */
  attempt: Attempt | null
  /** Oldest first. */
  refunds: Refund[]
}

type WirePayments = Pick<
  WireOrder,
  'payment_mode_id' | 'payment_mode_name' | 'payment_mode_code' | 'payment_log' | 'refunds'
>

const SOURCES: Record<OnlineMethod, string> = {
  OQ: 'QRIS',
  BT: 'VIRTUAL-ACCOUNT',
  OVO: 'EWALLET',
  DANA: 'EWALLET',
  ShopeePay: 'EWALLET',
  LINKAJA: 'EWALLET',
  CC: 'CARD',
}

export async function loadPayments(db: Db, orderIds: number[]): Promise<(orderId: number) => OrderPayments> {
  if (orderIds.length === 0) return () => ({ attempt: null, refunds: [] })
  const attempts = await db
    .select()
    .from(paymentAttempts)
    .where(inArray(paymentAttempts.orderId, orderIds))
    .orderBy(paymentAttempts.id)
  const owed = await db.select().from(refunds).where(inArray(refunds.orderId, orderIds)).orderBy(refunds.id)
  const attemptsByOrder = groupBy(attempts, (attempt) => attempt.orderId)
  const refundsByOrder = groupBy(owed, (refund) => refund.orderId)
  return (orderId) => {
    const tried = attemptsByOrder.get(orderId) ?? []
    return {
      attempt: tried.find(({ status }) => status === 'paid') ?? tried.at(-1) ?? null,
      refunds: refundsByOrder.get(orderId) ?? [],
    }
  }
}

export function toWirePayments(order: Order, reader: Reader, view: View): WirePayments {
  const method = order.paymentMethod
  const attempt = method === 'CD' ? null : order.payments.attempt
  const stamp = (at: Date): string => zonedTimestamp(at.getTime(), order.outlet.schedule.timeZone)
  return {
    payment_mode_id: PAYMENT_MODE_IDS[method],
    payment_mode_name: paymentName(method, attempt?.bank ?? null, view.locale),
    payment_mode_code: method,
    payment_log: attempt && { ...toWireLog(attempt, reader, view), expired_at: stamp(attempt.expiresAt) },
    refunds: order.payments.refunds.map((refund) => ({
      id: refund.id,
      amount: view.major(refund.amount),
      reason: refund.reason,
      status: refund.status,
      account: reader === 'tracker' ? null : toWireAccount(refund),
      updated_at: stamp(refund.updatedAt),
    })),
  }
}

function toWireLog(attempt: Attempt, reader: Reader, view: View): Omit<WirePaymentLog, 'expired_at'> {
  const own = reader === 'owner' ? attempt : null
  const sandboxCharge = own?.gateway === 'sandbox' && isOpen(own) ? own.chargeId : null
  return {
    payment_source: SOURCES[attempt.method],
    payment_type: attempt.method,
    qr_image: own?.qrString ? view.url(`/pay/qr/${own.token}.png`) : null,
    va_account_number: own?.accountNumber ?? null,
    va_bank_code: attempt.bank,
    checkout_url: own?.checkoutUrl ?? null,
    deeplink_url: own?.deeplinkUrl ?? null,
    global_status: isOpen(attempt) ? 'P' : attempt.status === 'paid' ? 'Z' : 'X',
    failure_message: attempt.failure && FAILURE_TEXTS[attempt.failure][view.locale],
    sandbox_url: sandboxCharge && view.url(sandboxPagePath(sandboxCharge)),
  }
}

function toWireAccount({ account }: Refund): WireRefund['account'] {
  return (
    account && { bank_name: account.bankName, account_number: account.number, account_name: account.holder }
  )
}
