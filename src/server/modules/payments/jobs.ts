import { eq } from 'drizzle-orm'
import { MINUTE } from '../../../domain/time/zoned-time.ts'
import { GatewayError, isBusy } from '../../providers/payments/gateway.ts'
import { expireIfDue, lockOrder, orderWithId } from '../orders/index.ts'
import type { Services } from '../services.ts'
import { askGateway } from './ask-gateway.ts'
import { LONGEST_CHARGE, nextLook, TIME_TO_LOOK, TIME_TO_OPEN } from './deadlines.ts'
import { failAttempts } from './fail-attempts.ts'
import { chargeOf, findAttempt, isOpen } from './records.ts'
import { rereadPayment } from './reread.ts'
import { sendRefund } from './send-refund.ts'
import { checkAttempt } from './settle.ts'
import { paymentAttempts } from './tables.ts'

export const PAYMENT_JOBS = {
  'expire-order': { run: expireIfUnpaid },
  'reconcile-payment': { run: reconcile },
  'reread-payment': { run: rereadPayment },
  'void-payment': { run: voidAtGateway },
  'send-refund': { run: sendRefund },
}

declare module '../../platform/jobs/job.ts' {
  interface Jobs extends Readonly<typeof PAYMENT_JOBS> {}
}

/** A gateway that is down does not keep the stock held. Money that turns up afterwards is refunded. */
async function expireIfUnpaid(services: Services, { orderId }: { orderId: number }): Promise<void> {
  const { db, jobs, clock } = services
  const found = await findAttempt(db, eq(paymentAttempts.orderId, orderId))
  if (!found) return expireIfDue(services, orderId)
  if (found.order.state !== 'waiting_for_payment') return
  const deadline = found.order.paymentDeadline?.getTime() ?? 0
  if (clock() < deadline) return db.transact((tx) => jobs.enqueue(tx, 'expire-order', { orderId }, deadline))

  if (isBusy(await checkAttempt(services, found, 'decisive')) && clock() < deadline + TIME_TO_LOOK)
    return db.transact((tx) => jobs.enqueue(tx, 'expire-order', { orderId }, clock() + MINUTE))
  await expireIfDue(services, orderId)
}

/** Stands in for a callback that never came, and ends the attempt at its deadline whatever the gateway says. */
async function reconcile(services: Services, { attemptId }: { attemptId: number }): Promise<void> {
  const { db, jobs, clock } = services
  const which = eq(paymentAttempts.id, attemptId)
  const found = await findAttempt(db, which)
  if (!found || !isOpen(found.attempt)) return
  const overdue = clock() - found.attempt.expiresAt.getTime()
  const status = await checkAttempt(services, found, overdue < 0 ? 'routine' : 'decisive')
  if (isBusy(status) && overdue >= 0 && overdue < TIME_TO_LOOK)
    return db.transact((tx) => jobs.enqueue(tx, 'reconcile-payment', { attemptId }, clock() + MINUTE))

  await db.transact(async (tx) => {
    await lockOrder(tx, orderWithId(found.order.id))
    const [attempt] = await tx.select().from(paymentAttempts).where(which)
    if (!attempt || !isOpen(attempt)) return
    const { chargeId, createdAt, expiresAt } = attempt
    const now = clock()
    const end = chargeId ? expiresAt.getTime() : createdAt.getTime() + TIME_TO_OPEN
    if (now >= end) await failAttempts(tx, jobs, which, chargeId ? 'expired' : 'gateway_down', now)
    else await jobs.enqueue(tx, 'reconcile-payment', { attemptId }, Math.min(end, nextLook(createdAt, now)))
  })
}

/** Not every channel can be cancelled. One that stays payable is watched until it no longer is. */
async function voidAtGateway(services: Services, { attemptId }: { attemptId: number }): Promise<void> {
  const { db, jobs, clock } = services
  const found = await findAttempt(db, eq(paymentAttempts.id, attemptId))
  const charge = found?.attempt.status === 'failed' && chargeOf(found.attempt)
  if (!charge) return
  const { createdAt } = found.attempt

  const status = await checkAttempt(services, found, 'decisive')
  const isPayable = !(status instanceof GatewayError) && status?.state === 'pending'
  const answer = isPayable
    ? await askGateway(services, found, 'decisive', (gateway) => gateway.cancel(charge))
    : status
  const now = clock()
  if (!(answer instanceof GatewayError) || now >= createdAt.getTime() + LONGEST_CHARGE) return
  const next = isBusy(answer) ? now + MINUTE : nextLook(createdAt, now)
  await db.transact((tx) => jobs.enqueue(tx, 'void-payment', { attemptId }, next))
}
