import { eq } from 'drizzle-orm'
import { GatewayError } from '../../providers/payments/gateway.ts'
import type { Services } from '../services.ts'
import { askGateway } from './ask-gateway.ts'
import { LONGEST_CHARGE, nextLook } from './deadlines.ts'
import { findAttempt, type FoundAttempt } from './records.ts'
import { followReturns } from './reversals.ts'
import { settleAttempt } from './settle.ts'
import { paymentAttempts, payments } from './tables.ts'

/**
 * Asks the gateway all that it knows of an attempt, even one that is over: whether it is paid, and what has gone back.
 * If the gateway does not answer, it is asked again for two days from `since`.
 */
export async function rereadPayment(
  services: Services,
  { attemptId, since }: { attemptId: number; since: number },
): Promise<void> {
  const { db, jobs, clock, log } = services
  const found = await findAttempt(db, eq(paymentAttempts.id, attemptId))
  if (!found || (await isRead(services, found))) return
  const now = clock()
  if (now >= since + LONGEST_CHARGE) {
    log.error(
      { reference: found.attempt.reference },
      'A payment may have changed. Look it up at the gateway.',
    )
    return
  }
  const next = nextLook(new Date(since), now)
  await db.transact((tx) => jobs.enqueue(tx, 'reread-payment', { attemptId, since }, next))
}

async function isRead(services: Services, found: FoundAttempt): Promise<boolean> {
  const { id, chargeId, reference, method } = found.attempt
  const charge = { id: chargeId ?? reference, reference, method }
  const status = await askGateway(services, found, 'decisive', (gateway) => gateway.read(charge))
  if (status instanceof GatewayError) return false
  await settleAttempt(services, found.attempt, status)

  for (const payment of await services.db.select().from(payments).where(eq(payments.attemptId, id))) {
    const { gatewayId } = payment
    if (!gatewayId) continue
    const listed = await askGateway(services, found, 'decisive', (gateway) => gateway.listRefunds(gatewayId))
    if (listed instanceof GatewayError) return false
    await followReturns(services, found.order, payment, listed ?? [])
  }
  return true
}
