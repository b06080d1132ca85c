import { eq } from 'drizzle-orm'
import { isOver } from '../../../domain/order-states.ts'
import { DeliveryError } from '../../providers/otp/code-sender.ts'
import { sendTemplate, textParameters } from '../../providers/otp/whatsapp.ts'
import type { Services } from '../../services.ts'
import { orders } from '../orders/tables.ts'
import { readProviderKeys } from '../provider-keys/provider-keys.ts'
import { isWithin } from '../rate-limits/is-within.ts'
import type { RateLimit } from '../rate-limits/rate-limits.ts'
import { hostedUrl } from '../stores/server-url.ts'
import { requireStore } from '../stores/stores.ts'
import { stores } from '../stores/tables.ts'
import { trackingMessages } from './tables.ts'

/** Sends an order's tracking link by WhatsApp, at most once, where the store has a template for it. */
export async function sendTrackingLink(services: Services, orderId: number): Promise<void> {
  const { db, config, log } = services
  const [found] = await db
    .select({ order: orders, storeUrlId: stores.urlId })
    .from(orders)
    .innerJoin(stores, eq(stores.id, orders.storeId))
    .where(eq(orders.id, orderId))
  if (!found?.order.trackingToken || isOver(found.order.state)) return
  const { storeId, number, customerPhone: phone, trackingToken } = found.order
  const { whatsapp: keys } = await readProviderKeys(services, storeId)
  if (!keys?.tracking_template) return
  const shopUrl = hostedUrl(await requireStore(db, found.storeUrlId), config.publicUrl)
  if (!shopUrl || !(await claim(services, orderId))) return

  const warn = (reason: string): void => log.warn({ storeId, orderId, reason }, 'tracking link not sent')
  if (!(await isWithin(services, dailyCaps(storeId, phone)))) return warn('daily cap reached')
  try {
    await sendTemplate(keys, config.codeProviders, phone, {
      name: keys.tracking_template,
      components: [{ type: 'body', parameters: textParameters(number, `${shopUrl}/track/${trackingToken}`) }],
    })
  } catch (error) {
    if (!(error instanceof DeliveryError)) throw error
    warn(error.message)
  }
}

async function claim({ db, clock }: Services, orderId: number): Promise<boolean> {
  const claimed = await db
    .insert(trackingMessages)
    .values({ orderId, attemptedAt: new Date(clock()) })
    .onConflictDoNothing()
    .returning()
  return claimed.length > 0
}

function dailyCaps(storeId: number, phone: string): RateLimit[] {
  return [
    // A guest may give anybody's number.
    { key: ['tracking-links-to', storeId, phone], max: 5 },
    // Bounds the store's bill.
    { key: ['tracking-links', storeId], max: 2000 },
  ].map((cap) => ({ ...cap, minutes: 24 * 60 }))
}
