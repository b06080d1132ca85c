import { eq, inArray } from 'drizzle-orm'
import type { PushMessage } from '../../../../contract/console/push.ts'
import type { Locale } from '../../../../domain/locale.ts'
import { formatMoney } from '../../../../domain/money.ts'
import { sumBy } from '../../../../domain/sum.ts'
import { wallClock } from '../../../../domain/time/zoned-time.ts'
import { sendPush, vapidKeys } from '../../../providers/web-push/web-push.ts'
import { loginsAtOutlet } from '../../identity/index.ts'
import { findOrders, isSelfAccepted, type Order, orderWithId } from '../../orders/index.ts'
import { type Claim, loadDirectPayments, METHOD_NAMES } from '../../payments/index.ts'
import type { Services } from '../../services.ts'
import { pushSubscriptions } from '../tables.ts'

/** Tells the owners and the outlet's staff, unless one of them has already dealt with the order. */
export async function pushNewOrder(services: Services, { orderId }: { orderId: number }): Promise<void> {
  const [order] = await findOrders(services.db, { where: orderWithId(orderId), limit: 1 })
  const claim = order?.claimedAt && (await loadDirectPayments(services.db, [orderId]))(orderId)?.claims[0]
  if (order && claim)
    return pushToStaff(services, order, (_, locale) => messageAboutClaim(order, claim, locale))
  if (!order || !(order.state === 'waiting_confirmation_resto' || isSelfAccepted(order))) return
  await pushToStaff(services, order, messageAbout)
}

/** To the owners and the order's outlet's staff, each in their own language. */
export async function pushToStaff(
  services: Services,
  order: Order,
  write: (order: Order, locale: Locale) => PushMessage,
): Promise<void> {
  const { db, config, clock, secret, log } = services
  const emails = await loginsAtOutlet(db, order.storeId, order.outletId, clock())
  const subscriptions = await db
    .select()
    .from(pushSubscriptions)
    .where(inArray(pushSubscriptions.loginHash, [...emails.keys()]))

  const deliveries = await Promise.all(
    subscriptions.map(async (subscription) => {
      const email = emails.get(subscription.loginHash)
      const contact = config.publicUrl?.startsWith('https:') ? config.publicUrl : `mailto:${email}`
      const message = write(order, subscription.locale)
      const delivery = await sendPush(config.push, { ...vapidKeys(secret), contact }, subscription, message)
      if (delivery === 'refused') log.warn({ storeId: order.storeId }, 'push refused')
      if (delivery === 'gone')
        await db.delete(pushSubscriptions).where(eq(pushSubscriptions.endpoint, subscription.endpoint))
      return delivery
    }),
  )
  // The job is then tried again. On a device that has the message already, its tag replaces it.
  if (deliveries.includes('unavailable')) throw new Error('A push service did not answer')
}

/** It shows on a locked screen, so it says nothing of the shopper. */
function messageAbout({ id, number, outlet, lines, total, currency }: Order, locale: Locale): PushMessage {
  const count = sumBy(lines, (line) => line.quantity)
  const items = { en: count === 1 ? '1 item' : `${count} items`, id: `${count} item` }
  return {
    title: { en: `New order ${number}`, id: `Pesanan baru ${number}` }[locale],
    body: [outlet.name, items[locale], formatMoney(total, currency)].join(' · '),
    tag: `order-${id}`,
    lang: locale,
  }
}

function messageAboutClaim(
  { id, number, outlet, currency }: Order,
  claim: Claim,
  locale: Locale,
): PushMessage {
  const { time } = wallClock(claim.createdAt.getTime(), outlet.schedule.timeZone)
  const facts = [formatMoney(claim.amount, currency), METHOD_NAMES[claim.method][locale], time.slice(0, 5)]
  return {
    title: { en: `Check the payment for ${number}`, id: `Cek pembayaran ${number}` }[locale],
    body: [...facts, outlet.name].join(' · '),
    tag: `order-${id}-claim-${claim.id}`,
    lang: locale,
  }
}
