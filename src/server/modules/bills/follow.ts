import { formatMoney } from '../../../domain/money.ts'
import { shareBill } from '../../../domain/payments/bill.ts'
import type { Tx } from '../../platform/db/database.ts'
import { ApiError } from '../../platform/http/api-error.ts'
import { lockRoundsOwedOn, markPaidByBill, type OrderMove } from '../orders/index.ts'
import { refundPayments } from '../payments/index.ts'
import type { ClosingSitting } from '../seating/index.ts'
import type { Services } from '../services.ts'
import { dropOpenBill, lockTab } from './tab.ts'

/** A bill that is paid pays its rounds. Its payment must be booked by now. */
export async function payRounds(
  tx: Tx,
  services: Services,
  { order: bill, state, at }: OrderMove,
): Promise<void> {
  if (!bill.isBill || state !== 'completed') return
  const rounds = await lockRoundsOwedOn(tx, bill.id)
  const { shares, over } = shareBill(bill, rounds)
  for (const { round, ...share } of shares) await markPaidByBill(tx, services, round, bill, share, at)
  if (over > 0)
    await refundPayments(tx, services.jobs, { order: bill, reason: 'cancelled', amount: over }, at)
}

export async function requireNothingOwed(
  tx: Tx,
  services: Services,
  { sitting }: ClosingSitting,
): Promise<void> {
  const tab = await lockTab(tx, services, sitting.id)
  // One was cancelled this very moment, and undoing that would leave a closed table owing.
  if (tab.isCancelling) throw new ApiError('ORDER_STATE_CONFLICT')
  const [round] = tab.owed
  if (!round) return dropOpenBill(tx, services, tab)
  const due = formatMoney(tab.due, round.currency)
  throw new ApiError('BILL_NOT_SETTLED', {
    en: `This table still owes ${due}. Settle its bill, or write it off.`,
    id: `Meja ini masih punya tagihan ${due}. Lunasi dulu, atau catat sebagai tidak dibayar.`,
  })
}
