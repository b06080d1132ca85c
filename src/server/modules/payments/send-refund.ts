import { eq } from 'drizzle-orm'
import { DAY, MINUTE } from '../../../domain/time/zoned-time.ts'
import { isWithin } from '../../platform/rate-limits/rate-limits.ts'
import {
  GatewayError,
  isBusy,
  type ListedRefund,
  type RefundRequest,
  type RefundStatus,
} from '../../providers/payments/gateway.ts'
import { GATEWAYS } from '../../providers/registry.ts'
import type { Services } from '../services.ts'
import { askGateway } from './ask-gateway.ts'
import { nextLook } from './deadlines.ts'
import { findAttempt, type FoundAttempt, type Payment, type Refund } from './records.ts'
import { changeRefund } from './refunds.ts'
import { paymentAttempts, payments, refunds } from './tables.ts'

/** How long a refund is pursued before it is left to staff: until the gateway takes it, and once it has. */
const PATIENCE = { unanswered: DAY, waiting: 30 * DAY }

const REASONS: Record<Refund['reason'], RefundRequest['reason']> = {
  cancelled: 'cancelled',
  late: 'cancelled',
  wrong_amount: 'cancelled',
  duplicate: 'duplicate',
  excess: 'duplicate',
  by_staff: 'requested',
  taken_back: 'requested',
}

/** `waiting` is for the gateway to finish this refund or one before it, and `busy` for room under its rate limit. */
type Progress = 'over' | 'unanswered' | 'waiting' | 'busy'

interface Owed {
  refund: Refund
  payment: Payment
  /** The gateway's id for the payment. */
  paymentId: string
  found: FoundAttempt
}

/**
 * The gateway would send a repeated refund twice, so each run reads the payment's refunds before anything else. One
 * whose outcome is unknown is with staff and is never sent again, but it is still looked for.
 */
export async function sendRefund(services: Services, { refundId }: { refundId: number }): Promise<void> {
  const { db, jobs, clock, log } = services
  const owed = await findOwed(services, refundId)
  if (!owed) return
  const progress = await pursue(services, owed)
  if (progress === 'over') return

  const { refund } = owed
  const askedAt = refund.retriedAt ?? refund.createdAt
  const now = clock()
  const age = now - askedAt.getTime()
  const patience = PATIENCE[progress === 'unanswered' && !refund.gatewayId ? 'unanswered' : 'waiting']
  if (age >= patience && refund.status === 'processing') {
    const { reference } = refund
    log.error(
      { reference },
      "A refund's outcome is unknown. Look it up at the gateway before sending it by hand.",
    )
    await leaveToStaff(services, refund, 'unknown')
  }
  if (age >= PATIENCE.waiting) return
  const next = progress === 'busy' ? now + MINUTE : nextLook(askedAt, now)
  await db.transact((tx) => jobs.enqueue(tx, 'send-refund', { refundId }, next))
}

async function findOwed({ db }: Services, refundId: number): Promise<Owed | null> {
  const [row] = await db
    .select({ refund: refunds, payment: payments })
    .from(refunds)
    .innerJoin(payments, eq(payments.id, refunds.paymentId))
    .where(eq(refunds.id, refundId))
  if (!row || !isUndecided(row.refund)) return null
  const { attemptId, gatewayId: paymentId } = row.payment
  const found = attemptId && (await findAttempt(db, eq(paymentAttempts.id, attemptId)))
  if (!found || !paymentId) throw new Error(`Refund ${refundId} has no payment at a gateway`)
  return { ...row, paymentId, found }
}

function isUndecided({ status, gatewayOutcome }: Refund): boolean {
  return status === 'processing' || (status !== 'refunded' && gatewayOutcome === 'unknown')
}

async function pursue(services: Services, owed: Owed): Promise<Progress> {
  const { refund, payment, paymentId, found } = owed
  const listed = await askGateway(services, found, 'decisive', (gateway) => gateway.listRefunds(paymentId))
  if (listed instanceof GatewayError) return isBusy(listed) ? 'busy' : 'unanswered'
  if (!listed) return giveUp(services, refund, 'refused')

  const ours = await services.db.select().from(refunds).where(eq(refunds.paymentId, payment.id))
  for (const sibling of ours.filter((each) => each.id !== refund.id && isUndecided(each))) {
    const record = recordOf(sibling, listed)
    if (record) await settleRefund(services, sibling, record)
  }
  const own = recordOf(refund, listed)
  if (own) return follow(services, refund, own)

  const alive = listed.filter(isAlive)
  const others = alive.filter((each) => !ours.some((known) => recordOf(known, [each])))
  // The merchant has refunded it in the gateway's dashboard. Only the whole of it surely covers this refund.
  const whole = others.find(({ amount }) => amount === payment.amount)
  if (whole) return follow(services, refund, whole)
  if (others.length > 0) return giveUp(services, refund, 'unknown')

  if (refund.gatewayId || refund.status !== 'processing') return 'unanswered'
  return alive.some(({ state }) => state === 'pending') ? 'waiting' : send(services, owed)
}

function isAlive({ state }: ListedRefund): boolean {
  return state === 'succeeded' || state === 'pending'
}

function recordOf({ reference, gatewayId }: Refund, listed: ListedRefund[]): ListedRefund | undefined {
  const records = listed.filter((each) => each.reference === reference || each.id === gatewayId)
  return records.find(isAlive) ?? records[0]
}

async function send(services: Services, { refund, payment, paymentId, found }: Owed): Promise<Progress> {
  const { reference, amount } = refund
  // Two runs at once would both have seen no refund, and one whose reply was lost takes a moment to be listed.
  if (!(await isWithin(services, [{ key: ['send-refund', reference], max: 1, minutes: 1 }]))) return 'busy'
  // Its time may have run out while it waited.
  if (!GATEWAYS[found.attempt.gateway].canRefund(found.attempt, payment, amount, services.clock()))
    return giveUp(services, refund, 'refused')
  const request = { reference, paymentId, amount, currency: payment.currency, reason: REASONS[refund.reason] }
  const answer = await askGateway(services, found, 'decisive', (gateway) => gateway.refund(request))
  if (!(answer instanceof GatewayError)) return follow(services, refund, answer)
  if (answer.outcome === 'refused') return giveUp(services, refund, 'refused')
  return isBusy(answer) ? 'busy' : 'unanswered'
}

async function follow(services: Services, refund: Refund, status: RefundStatus): Promise<Progress> {
  await settleRefund(services, refund, status)
  return status.state === 'pending' ? 'waiting' : 'over'
}

async function giveUp(services: Services, refund: Refund, outcome: 'refused' | 'unknown'): Promise<Progress> {
  await leaveToStaff(services, refund, outcome)
  return 'over'
}

/** The gateway's word, from a callback or a query. A success is final, whatever was thought before. */
export async function settleRefund(
  services: Services,
  refund: Refund,
  { id: gatewayId, state }: RefundStatus,
): Promise<void> {
  if (state === 'failed') return leaveToStaff(services, refund, 'refused')
  if (state === 'duplicate') return leaveToStaff(services, refund, 'unknown')
  const mayWait = services.clock() < (refund.retriedAt ?? refund.createdAt).getTime() + PATIENCE.waiting
  await changeRefund(services, refund, (current) => {
    const { status, sentBy, reference } = current
    if (state === 'succeeded') {
      if (sentBy) services.log.error({ reference }, 'A refund was sent both by hand and by the gateway.')
      return status === 'refunded' ? null : { gatewayId, status: 'refunded', account: null }
    }
    if (current.gatewayId || reference !== refund.reference) return null
    // It turns out to be on its way, so staff must not send it too.
    return isUndecided(current) && mayWait
      ? { gatewayId, status: 'processing', gatewayOutcome: null }
      : { gatewayId }
  })
}

/** An answer to an earlier request says nothing of one that staff have made since. */
function leaveToStaff(
  services: Services,
  refund: Refund,
  gatewayOutcome: 'refused' | 'unknown',
): Promise<void> {
  return changeRefund(services, refund, (current) =>
    isUndecided(current) && current.reference === refund.reference
      ? { status: current.account ? 'due' : 'needs_account', gatewayOutcome }
      : null,
  )
}
