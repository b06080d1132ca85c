import { and, eq, exists, isNotNull, lt, lte, notInArray, sql, type SQL } from 'drizzle-orm'
import { EVENTS_KEPT_DAYS, nextTryAt } from '../../../../domain/integrations/webhooks.ts'
import { DAY } from '../../../../domain/time/zoned-time.ts'
import type { Db, Tx } from '../../../platform/db/database.ts'
import type { Answer } from '../../../providers/webhooks/post.ts'
import type { Services } from '../../services.ts'
import { type GoingLive, storeWithId } from '../../stores/index.ts'
import { webhookDeliveries as deliveries, webhooks } from './tables.ts'
import type { Webhook } from './webhooks.ts'

export type Delivery = typeof deliveries.$inferSelect

/** Longer than a try can take. If its server is killed meanwhile, the event is due again after this. */
const CLAIMED_MS = 30_000

const isDue = (now: number): SQL => lte(deliveries.dueAt, new Date(now))

export async function webhookIdsDue(db: Db, now: number): Promise<number[]> {
  const due = db
    .select({ id: deliveries.id })
    .from(deliveries)
    .where(and(eq(deliveries.webhookId, webhooks.id), isDue(now)))
  const rows = await db
    .select({ id: webhooks.id })
    .from(webhooks)
    .where(and(eq(webhooks.state, 'on'), exists(due)))
  return rows.map(({ id }) => id)
}

/** Takes a webhook's next event out of other servers' sight, and holds no lock while it is sent. */
export async function claimNext(
  db: Db,
  webhookId: number,
  now: number,
): Promise<{ webhook: Webhook; delivery: Delivery } | undefined> {
  const [webhook] = await db.select().from(webhooks).where(eq(webhooks.id, webhookId))
  if (webhook?.state !== 'on') return undefined
  // Its events wait, and use none of their tries.
  if ((await storeWithId(db, webhook.storeId)).suspendedAt) return undefined
  const next = db
    .select({ id: deliveries.id })
    .from(deliveries)
    .where(and(eq(deliveries.webhookId, webhookId), isDue(now)))
    .orderBy(deliveries.dueAt, deliveries.id)
    .limit(1)
    .for('update', { skipLocked: true })
  const [delivery] = await db
    .update(deliveries)
    .set({ dueAt: new Date(now + CLAIMED_MS) })
    .where(sql`${deliveries.id} = ${next}`)
    .returning()
  return delivery && { webhook, delivery }
}

/** Says whether it was delivered. A Resend that came during the try stands. */
export async function recordAnswer(
  db: Db,
  webhook: Webhook,
  { id, tries, dueAt: claimedUntil }: Delivery,
  answer: Answer,
  now: number,
): Promise<boolean> {
  const [httpStatus, fault] = typeof answer === 'number' ? [answer, null] : [null, answer]
  const delivered = httpStatus !== null && httpStatus >= 200 && httpStatus < 300
  const next = delivered ? null : nextTryAt(tries + 1, now)
  await db
    .update(deliveries)
    .set({ delivered, httpStatus, fault, tries: tries + 1, dueAt: next === null ? null : new Date(next) })
    .where(and(eq(deliveries.id, id), claimedUntil ? eq(deliveries.dueAt, claimedUntil) : undefined))
  const isGone = httpStatus === 410
  if (isGone || webhook.failing === delivered) {
    await db
      .update(webhooks)
      .set({ failing: !delivered, ...(isGone && { state: 'gone' }) })
      .where(and(eq(webhooks.id, webhook.id), eq(webhooks.url, webhook.url)))
  }
  return delivered
}

export async function dropDelivery(db: Db, { id }: Delivery): Promise<void> {
  await db.delete(deliveries).where(eq(deliveries.id, id))
}

export async function forgetOldEvents(db: Db, now: number): Promise<void> {
  await db.delete(deliveries).where(lt(deliveries.createdAt, new Date(now - EVENTS_KEPT_DAYS * DAY)))
}

export async function discardOrderEvents(tx: Tx, _: Services, { storeId, kept }: GoingLive): Promise<void> {
  const isOfTestOrder = and(isNotNull(deliveries.orderId), notInArray(deliveries.orderId, kept.orderIds))
  await tx.delete(deliveries).where(and(eq(deliveries.storeId, storeId), isOfTestOrder))
}
