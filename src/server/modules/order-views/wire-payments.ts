import type {
  WireOrder,
  WirePaymentLog,
  WireRefundAccount,
  WireReversal,
} from '../../../contract/shop/orders.ts'
import { PAYMENT_MODE_IDS } from '../../../domain/payments/payment.ts'
import { isOnline, type OnlineMethod } from '../../../domain/payments/settlement.ts'
import { zonedTimestamp } from '../../../domain/time/zoned-time.ts'
import type { View } from '../../platform/http/view.ts'
import {
  type Attempt,
  FAILURE_TEXTS,
  isOpen,
  paymentName,
  qrPath,
  type Refund,
  type RefundAccount,
  RETURN_TEXTS,
  type Reversal,
  sandboxPagePath,
  unpaidAccount,
} from '../payments/index.ts'
import type { DetailedOrder, Reader } from './details.ts'

type WirePayments = Pick<
  WireOrder,
  | 'payment_mode_id'
  | 'payment_mode_name'
  | 'payment_mode_code'
  | 'payment_log'
  | 'refunds'
  | 'credit_notes'
  | 'reversals'
>

const SOURCES: Record<OnlineMethod, string> = {
  OQ: 'QRIS',
  BT: 'VIRTUAL-ACCOUNT',
  GoPay: 'EWALLET',
  OVO: 'EWALLET',
  DANA: 'EWALLET',
  ShopeePay: 'EWALLET',
  LINKAJA: 'EWALLET',
  CC: 'CARD',
}

export function toWirePayments(order: DetailedOrder, reader: Reader, view: View): WirePayments {
  const method = order.paymentMethod
  const attempt = isOnline(method) ? order.payments.attempt : null
  const { reversals } = order.payments
  const stamp = (at: Date): string => zonedTimestamp(at.getTime(), order.outlet.schedule.timeZone)
  return {
    payment_mode_id: PAYMENT_MODE_IDS[method],
    payment_mode_name: paymentName(method, attempt?.bank ?? null, view.locale),
    payment_mode_code: method,
    payment_log: attempt && { ...toWireLog(attempt, reader, view), expired_at: stamp(attempt.expiresAt) },
    refunds: order.payments.refunds.map((refund) => ({
      id: refund.id,
      credit_note_id: refund.creditNoteId,
      amount: view.major(refund.amount),
      reason: refund.reason,
      status: refund.status,
      account: refund.account && toWireAccount(refund.account),
      unpaid_account: toWireUnpaidAccount(refund),
      updated_at: stamp(refund.updatedAt),
    })),
    ...(reader === 'staff' &&
      reversals.length > 0 && { reversals: reversals.map((each) => toWireReversal(each, view)) }),
    credit_notes: order.payments.creditNotes.map((note) => ({
      id: note.id,
      amount: view.major(note.amount),
      tax_amount: view.major(note.tax),
      lines: note.lines.map(({ position, quantity }) => ({ position, qty: quantity })),
      points_returned: note.pointsRedeemed,
      points_reversed: note.pointsExpected,
      reason: note.reason,
    })),
  }
}

function toWireLog(attempt: Attempt, reader: Reader, view: View): Omit<WirePaymentLog, 'expired_at'> {
  const own = reader === 'owner' ? attempt : null
  const qr = own && qrPath(own)
  const sandboxCharge = own?.gateway === 'sandbox' && isOpen(own) ? own.chargeId : null
  return {
    payment_source: SOURCES[attempt.method],
    payment_type: attempt.method,
    qr_image: qr && view.url(qr),
    va_account_number: own?.accountNumber ?? null,
    va_biller_code: own?.billerCode ?? null,
    va_bank_code: attempt.bank,
    checkout_url: own?.checkoutUrl ?? null,
    deeplink_url: own?.deeplinkUrl ?? null,
    global_status: isOpen(attempt) ? 'P' : attempt.status === 'paid' ? 'Z' : 'X',
    failure_message: attempt.failure && FAILURE_TEXTS[attempt.failure][view.locale],
    sandbox_url: sandboxCharge && view.url(sandboxPagePath(sandboxCharge)),
  }
}

export function toWireReversal({ id, cause, amount }: Reversal, view: View): WireReversal {
  return { id, description: RETURN_TEXTS[cause][view.locale], amount: view.major(amount) }
}

function toWireUnpaidAccount(refund: Refund): WireRefundAccount | null {
  const account = unpaidAccount(refund)
  return account && toWireAccount(account)
}

export function toWireAccount({ bankName, number, holder }: RefundAccount): WireRefundAccount {
  return { bank_name: bankName, account_number: number, account_name: holder }
}

export function fromWireAccount(wire: WireRefundAccount): RefundAccount {
  return { bankName: wire.bank_name, number: wire.account_number, holder: wire.account_name }
}
