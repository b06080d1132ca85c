import { eq } from 'drizzle-orm'
import type { WireSetup } from '../../../contract/console/settings.ts'
import { hasProductsOnSale } from '../catalog/on-sale.ts'
import { customers } from '../identity/customers/tables.ts'
import { orders } from '../orders/tables.ts'
import type { Services } from '../services.ts'
import { outlets } from '../stores/outlets/tables.ts'
import { modeOfGatewayKeys, modeOfKeys } from '../../providers/keys.ts'
import { readProviderKeys } from '../stores/provider-keys/provider-keys.ts'
import { requireStore } from '../stores/stores.ts'

export async function readSetup(services: Services, urlId: string): Promise<WireSetup> {
  const { db, config } = services
  const store = await requireStore(db, urlId)
  const keys = await readProviderKeys(services, store.id)
  const inTest = async (table: typeof orders | typeof customers): Promise<number> =>
    store.mode === 'test' ? db.$count(table, eq(table.storeId, store.id)) : 0
  const someOrders = await db
    .select({ id: orders.id })
    .from(orders)
    .where(eq(orders.storeId, store.id))
    .limit(1)
  return {
    mode: store.mode,
    has_outlet: (await db.$count(outlets, eq(outlets.storeId, store.id))) > 0,
    has_products: await hasProductsOnSale(db, store.id),
    payment_keys: modeOfGatewayKeys(keys),
    courier_keys: modeOfKeys(keys, 'biteship'),
    sends_codes: Boolean(keys.whatsapp ?? keys.twilio),
    cash_only: store.cashOnly,
    has_site: store.allowedOrigins.length + store.domains.length > 0,
    has_orders: someOrders.length > 0,
    test_orders: await inTest(orders),
    test_customers: await inTest(customers),
    embedded_database: config.databaseUrl === null,
  }
}
