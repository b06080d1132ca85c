import type { OrderEvent } from '../../domain/orders/order-states.ts'
import { CASH } from '../../domain/payments/settlement.ts'
import { saleRule } from '../../domain/pricing/discounts.ts'
import { priceOrder } from '../../domain/pricing/pricing.ts'
import { MINUTE } from '../../domain/time/zoned-time.ts'
import { type InstalledCatalog, loadProducts } from '../modules/catalog/index.ts'
import { type LineIntent, lockAndCheckStock, lookUpCart } from '../modules/checkout/index.ts'
import { createGuest } from '../modules/identity/index.ts'
import {
  announceNewOrder,
  drawIdentity,
  orderWithId,
  recordNewOrder,
  recordOrderEvent,
} from '../modules/orders/index.ts'
import type { Services } from '../modules/services.ts'
import { type Installation, nameIndex, type PastOrderBlueprint } from '../modules/stores/index.ts'

const STEPS: Record<PastOrderBlueprint['state'], OrderEvent[]> = {
  processed: ['accept'],
  ready_to_pickup: ['accept', 'ready'],
  completed: ['accept', 'ready', 'hand_over', 'complete'],
  cancelled: ['withdraw'],
}

const MINUTES_PER_STEP = 4

const CASH_PICK_UP = {
  fulfilment: { kind: 'pick_up', scheduledFor: null },
  details: {
    paymentMethod: CASH,
    cashTendered: null,
    locale: 'id',
    notes: '',
    whatsappTracking: false,
    idempotencyKey: '',
    cartFingerprint: '',
    placedFrom: null,
    byGuest: false,
    suspect: false,
  },
} as const

/** Opening hours are not checked, since a store may be installed at any hour. */
export async function installPastOrders(
  installation: Installation,
  services: Services,
  catalog: InstalledCatalog,
  blueprints: PastOrderBlueprint[],
): Promise<void> {
  const { tx, store } = installation
  for (const past of blueprints) {
    const outlet = installation.outletNamed(past.outlet)
    const placedAt = installation.now - past.minutesAgo * MINUTE
    const customer = await createGuest(tx, store.id, past.guest, placedAt)
    const entries = await lookUpCart(tx, { outlet, lines: await cartOf(installation, catalog, past) })
    const lines = await lockAndCheckStock(tx, outlet, entries)
    const priced = priceOrder(lines, outlet.pricing, { discounts: [saleRule(outlet.pricing.saleDiscount)] })
    const identity = await drawIdentity(tx, store.id)
    const draft = { ...priced, ...CASH_PICK_UP, identity, store, outlet, customer, lines }
    const order = await recordNewOrder(tx, draft, placedAt)
    await announceNewOrder(tx, services, { order, outlet, lines })

    const steps = STEPS[past.state]
    const gap = Math.min(MINUTES_PER_STEP, past.minutesAgo / steps.length) * MINUTE
    for (const [index, event] of steps.entries()) {
      const actor = event === 'withdraw' ? 'shopper' : 'staff'
      const at = placedAt + (index + 1) * gap
      await recordOrderEvent(tx, services, orderWithId(order.id), { event, actor, at })
    }
  }
}

async function cartOf(
  { tx, outletNamed }: Installation,
  catalog: InstalledCatalog,
  past: PastOrderBlueprint,
): Promise<LineIntent[]> {
  const wanted = past.lines.map((line) => ({ ...line, ...catalog.partNamed(line) }))
  const productIds = wanted.map((line) => line.productId)
  const products = await loadProducts(tx, outletNamed(past.outlet).id, productIds)
  return wanted.map(({ product, productId, variantId, quantity = 1, addons = [], note = '' }) => {
    const offered = products.find(({ id }) => id === productId)?.addonGroups.flatMap((group) => group.addons)
    const addonNamed = nameIndex(`add-on for ${product}`, offered ?? [], (addon) => addon.name)
    const addonIds = addons.map((name) => addonNamed(name).id)
    return { kind: 'product', id: productId, variantId, addonIds, choices: [], note, quantity }
  })
}
