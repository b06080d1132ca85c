import type { KeysOf } from '../../modules/stores/provider-keys/key-fields.ts'
import { readProviderKeys } from '../../modules/stores/provider-keys/provider-keys.ts'
import type { Store } from '../../modules/stores/stores.ts'
import type { Services } from '../../modules/services.ts'
import { type Gateway, GATEWAY_CURRENCY, type GatewayName } from './gateway.ts'
import { sandboxGateway } from '../sandbox/gateway.ts'
import { xenditGateway } from '../xendit/gateway.ts'

type Merchant = Pick<Store, 'id' | 'mode' | 'currency'>

const KEY_PREFIXES = { test: 'xnd_development_', live: 'xnd_production_' }

/** The gateway that takes a store's new payments, if it has one. */
export async function gatewayFor(
  services: Services,
  store: Merchant & Pick<Store, 'cashOnly'>,
): Promise<Gateway | null> {
  if (store.currency !== GATEWAY_CURRENCY) return null
  const xendit = await gatewayNamed(services, store, 'xendit')
  return xendit ?? (store.cashOnly ? null : gatewayNamed(services, store, 'sandbox'))
}

/** An attempt stays with the gateway that it began at, for as long as the store may use that one. */
export async function gatewayNamed(
  services: Services,
  store: Merchant,
  name: GatewayName,
): Promise<Gateway | null> {
  if (name === 'sandbox') return store.mode === 'test' ? sandboxGateway(services.db) : null
  const keys = await xenditKeys(services, store)
  return keys && xenditGateway(keys.secret_key, services.config.payments)
}

/** Development keys would let a live store's orders be paid with nothing, and production keys charge testers. */
export async function xenditKeys(services: Services, store: Merchant): Promise<KeysOf<'xendit'> | null> {
  const { xendit } = await readProviderKeys(services, store.id)
  if (!xendit) return null
  const prefix = KEY_PREFIXES[store.mode]
  if (xendit.secret_key.startsWith(prefix)) return xendit
  services.log.warn(
    { storeId: store.id },
    `Xendit is off: a ${store.mode} store needs a secret key that starts with ${prefix}.`,
  )
  return null
}
