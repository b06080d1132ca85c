import { eq } from 'drizzle-orm'
import type { moveOrder } from '../../../contract/console/shift.ts'
import type { RequestOf } from '../../../contract/endpoint.ts'
import type { Locale } from '../../../domain/locale.ts'
import { formatMoney, type Minor, toMinor } from '../../../domain/money.ts'
import { amountDue } from '../../../domain/orders/balance.ts'
import { nextState, type OrderEvent } from '../../../domain/orders/order-states.ts'
import type { CollectionMethod } from '../../../domain/payments/direct-payment.ts'
import { isCash } from '../../../domain/payments/settlement.ts'
import type { Tx } from '../../platform/db/database.ts'
import { ApiError, invalidField } from '../../platform/http/api-error.ts'
import { randomToken } from '../../platform/secrets/tokens.ts'
import type { StaffMember } from '../identity/index.ts'
import type { Services } from '../services.ts'
import { announceOrder } from './announce.ts'
import { requireRevision } from './changes.ts'
import { CONFIRM_AFTER } from './deadlines.ts'
import { lockOrder, type Order, type OrderLog, requireOrder } from './find-orders.ts'
import { asStaffSeeIt } from './held-step.ts'
import { moneyOutcome } from './money-outcome.ts'
import { confirmHeldStep, recordMoneyStep, recordOrderEvent } from './record-event.ts'
import { recordOrderActivity, recordSideStep } from './record-step.ts'
import { theirOrder } from './selectors.ts'
import { factsOf, takesCash } from './states.ts'
import { type HeldStep, isSideStep, type MoneyAnswer } from './steps.ts'
import { orders } from './tables.ts'
import { logText, STATE_TEXTS, SYSTEM_NAME } from './texts.ts'

/**
 * An undoable step is only held on the order, and a job confirms it. So it outlives the device that took it, and
 * undoing it has no stock, money, points or courier to call back.
 */
export async function takeStep(
  tx: Tx,
  services: Services,
  staff: StaffMember,
  orderId: number,
  body: RequestOf<typeof moveOrder>['body'],
): Promise<void> {
  const { event, reason, restock, from, revision, step_id: stepId, undoable, collected } = body
  const { clock } = services
  if (event === 'cancel' && !reason) {
    throw invalidField('reason', { en: 'is required to cancel', id: 'wajib diisi untuk membatalkan' })
  }
  const order = asStaffSeeIt(await lockedOrder(tx, staff, orderId))
  const last = lastStep(order)
  const isRetry = stepId
    ? order.logs.some((log) => log.stepId === stepId)
    : last?.event === event && last.staffId === staff.id
  if (isRetry) return
  const state = nextState(factsOf(order), event, 'staff')
  if (!state || (from && from !== order.state)) throw overtaken(order)
  if (revision !== undefined) await requireRevision(tx, order, revision)
  if (collected) requireRestOf(order, event, collected.method, toMinor(collected.amount, order.currency))

  const which = eq(orders.id, orderId)
  const at = clock()
  const details = {
    reason: reason || undefined,
    restock,
    isNobodyThere: body.nobody_there,
    collectedBy: collected?.method,
  }
  const step = { event, at, staffId: staff.id, staffName: staff.name, ...details }
  if (undoable) {
    if (order.heldStep) await confirmHeldStep(tx, services, which)
    await holdStep(tx, services, orderId, { ...step, state, stepId: stepId ?? randomToken() })
  } else {
    await recordOrderEvent(tx, services, which, { ...step, stepId, actor: 'staff' })
  }
  await recordOrderActivity(tx, { step: event, order, staff, detail: reason }, at)
}

/** A colleague may have recorded some money since the card showed it, or undone that. */
function requireRestOf(order: Order, event: OrderEvent, method: CollectionMethod, collected: Minor): void {
  const due = takesCash(order, event) ? amountDue(order) : 0
  if (event !== 'hand_over' || (due > 0 && order.partPaid === 0 && !isCash(method))) {
    throw invalidField('collected', {
      en: 'is only for a hand-over, and must be cash unless the order is partly paid',
      id: 'hanya untuk serah terima, dan harus tunai kecuali pesanan sudah dibayar sebagian',
    })
  }
  if (collected === due) return
  const left = formatMoney(due, order.currency)
  throw new ApiError('ORDER_STATE_CONFLICT', {
    en: `Nothing was changed: order ${order.number} now has ${left} left to pay.`,
    id: `Tidak ada yang diubah: sisa pembayaran pesanan ${order.number} sekarang ${left}.`,
  })
}

/** Staff's word about an order's money. The order must be locked, and hold no step. */
export async function takeMoneyStep(
  tx: Tx,
  services: Services,
  staff: StaffMember,
  order: Order,
  { undoable, ...answer }: MoneyAnswer & { stepId: string; undoable?: boolean },
): Promise<void> {
  const step = { ...answer, at: services.clock(), staffId: staff.id, staffName: staff.name }
  const { arrival, changes } = moneyOutcome(order, step)
  const onward = order.isBill ? 'completed' : 'processed'
  if (undoable) await holdStep(tx, services, order.id, { ...step, state: arrival ? onward : order.state })
  else await recordMoneyStep(tx, services, order, step)

  const money = (amount: Minor): string => formatMoney(amount, order.currency)
  const detail = step.event === 'receive' ? `${money(step.amount)} / ${money(amountDue(order))}` : undefined
  await recordOrderActivity(tx, { step: step.event, order, staff, detail }, step.at)
  const waived = (changes.waived ?? order.waived) - order.waived
  if (waived > 0)
    await recordOrderActivity(tx, { step: 'waive', order, staff, detail: money(waived) }, step.at)
}

async function holdStep(tx: Tx, { jobs }: Services, orderId: number, heldStep: HeldStep): Promise<void> {
  await tx.update(orders).set({ heldStep }).where(eq(orders.id, orderId))
  await jobs.enqueue(tx, 'confirm-step', { orderId }, heldStep.at + CONFIRM_AFTER)
  await announceOrder(tx, orderId)
}

export async function dropHeldStep(
  tx: Tx,
  staff: StaffMember,
  orderId: number,
  stepId: string,
  now: number,
): Promise<void> {
  const order = await lockedOrder(tx, staff, orderId)
  if (order.logs.some((log) => log.event === 'undo' && log.stepId === stepId)) return
  if (order.heldStep?.stepId !== stepId) {
    throw overtaken(asStaffSeeIt(order), { en: 'It is too late to undo', id: 'Sudah tidak bisa diurungkan' })
  }
  await tx.update(orders).set({ heldStep: null }).where(eq(orders.id, orderId))
  await recordSideStep(tx, { step: 'undo', order, staff, stepId }, now)
  await announceOrder(tx, orderId)
}

async function lockedOrder(tx: Tx, staff: StaffMember, orderId: number): Promise<Order> {
  const which = theirOrder(staff, orderId)
  await lockOrder(tx, which)
  return requireOrder(tx, which)
}

function lastStep({ logs }: Order): OrderLog | undefined {
  return logs.findLast((log) => !isSideStep(log.event))
}

export function overtaken(
  order: Order,
  lead = { en: 'Nothing was changed', id: 'Tidak ada yang diubah' },
): ApiError {
  const { number, state, customerName } = order
  const last = lastStep(order)
  const step = (locale: Locale): string => {
    const who = last?.staffName ?? (last?.actor === 'shopper' ? customerName : SYSTEM_NAME[locale])
    return `${logText(last ?? { event: 'place', state })[locale]} (${who})`
  }
  return new ApiError('ORDER_STATE_CONFLICT', {
    en: `${lead.en}: order ${number} is now "${STATE_TEXTS[state].en}". Last step: ${step('en')}.`,
    id: `${lead.id}: status pesanan ${number} sekarang "${STATE_TEXTS[state].id}". Langkah terakhir: ${step('id')}.`,
  })
}
