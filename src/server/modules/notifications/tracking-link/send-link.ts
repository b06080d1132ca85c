import { isOver } from '../../../../domain/orders/order-states.ts'
import { trackingVariables } from '../../../../domain/orders/tracking-template.ts'
import { isWithin, type RateLimit } from '../../../platform/rate-limits/rate-limits.ts'
import { DeliveryError } from '../../../providers/otp/code-sender.ts'
import type { KeysOf } from '../../../providers/registry.ts'
import { sendTemplate, textParameters } from '../../../providers/whatsapp/sender.ts'
import { reserveForTracking } from '../../identity/index.ts'
import { findOrders, orderWithId } from '../../orders/index.ts'
import type { Services } from '../../services.ts'
import { hostedUrl, readProviderKeys, requireStore, type Store } from '../../stores/index.ts'
import { trackingMessages } from '../tables.ts'

/** The keys and the shop's address, or null where the store lacks either or has no template. */
async function trackingSetup(
  services: Services,
  store: Store,
): Promise<{ keys: KeysOf<'whatsapp'>; template: string; shopUrl: string } | null> {
  const shopUrl = hostedUrl(store, services.config.publicUrl)
  if (!shopUrl) return null
  const { whatsapp: keys } = await readProviderKeys(services, store.id)
  return keys?.tracking_template ? { keys, template: keys.tracking_template, shopUrl } : null
}

export async function sendsTrackingLinks(services: Services, store: Store): Promise<boolean> {
  return (await trackingSetup(services, store)) !== null
}

/** Sends an order's tracking link by WhatsApp, at most once, to a shopper who asked for it. */
export async function sendTrackingLink(services: Services, { orderId }: { orderId: number }): Promise<void> {
  const { db, config, log } = services
  const [order] = await findOrders(db, { where: orderWithId(orderId), limit: 1 })
  if (!order?.trackingToken || !order.whatsappTracking || isOver(order.state)) return
  const { storeId, number, customerPhone: phone, trackingToken } = order
  const setup = await trackingSetup(services, await requireStore(db, order.storeUrlId))
  if (!setup || !(await claim(services, orderId))) return
  const { keys, template, shopUrl } = setup

  const warn = (reason: string): void => log.warn({ storeId, orderId, reason }, 'tracking link not sent')
  if (!(await isWithin(services, dailyCaps(storeId, phone)))) return warn('daily cap reached')
  if (!(await reserveForTracking(services, keys, phone))) return warn('the allowance is kept for codes')
  const parameters = textParameters(...trackingVariables(number, shopUrl, trackingToken))
  try {
    await sendTemplate(keys, config.whatsapp, phone, {
      name: template,
      components: [{ type: 'body', parameters }],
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
