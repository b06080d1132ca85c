import type { WireSetup } from '../../../contract/console/settings.ts'
import { modeOfGatewayKeys, modeOfKeys } from '../../providers/keys.ts'
import { hasProductsOnSale } from '../catalog/index.ts'
import { countCustomers } from '../identity/index.ts'
import { countOrders, hasOrders, ordersOfStore, ordersToKeep } from '../orders/index.ts'
import { idsPaidDirectly, ownMethodsOf } from '../payments/index.ts'
import type { Services } from '../services.ts'
import { outletsOf, readProviderKeys, requireStore } from '../stores/index.ts'

export async function readSetup(services: Services, urlId: string): Promise<WireSetup> {
  const { db, config } = services
  const store = await requireStore(db, urlId)
  const keys = await readProviderKeys(services, store.id)
  const isTest = store.mode === 'test'
  const kept = isTest ? await ordersToKeep(db, store.id, idsPaidDirectly(db)) : null
  return {
    mode: store.mode,
    has_outlet: (await outletsOf(db, store.id)).length > 0,
    has_products: await hasProductsOnSale(db, store.id),
    own_methods: await ownMethodsOf(db, store),
    payment_keys: modeOfGatewayKeys(keys),
    courier_keys: modeOfKeys(keys, 'biteship'),
    sends_codes: Boolean(keys.whatsapp ?? keys.twilio),
    cash_only: store.cashOnly,
    has_site: store.allowedOrigins.length + store.domains.length > 0,
    has_orders: await hasOrders(db, ordersOfStore(store.id)),
    test_orders: kept ? (await countOrders(db, ordersOfStore(store.id))) - kept.orderIds.length : 0,
    test_customers: kept ? (await countCustomers(db, store.id)) - kept.customerIds.length : 0,
    kept_orders: kept?.orderIds.length ?? 0,
    embedded_database: config.databaseUrl === null,
  }
}
