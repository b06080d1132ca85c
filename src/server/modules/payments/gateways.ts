import { modeOfKeys } from '../../providers/keys.ts'
import { type Gateway, GATEWAY_CURRENCY } from '../../providers/payments/gateway.ts'
import {
  type GatewayId,
  GATEWAYS,
  KEYED_GATEWAY_IDS,
  type KeyedGatewayId,
  type ProviderKeys,
} from '../../providers/registry.ts'
import type { Services } from '../services.ts'
import { readProviderKeys, type Store } from '../stores/index.ts'
import { sandboxGateway } from './sandbox-gateway.ts'

type Merchant = Pick<Store, 'id' | 'mode' | 'currency' | 'cashOnly'>

/** The gateway that takes a store's new payments, if it has one. */
export async function gatewayFor(services: Services, store: Merchant): Promise<GatewayId | null> {
  if (store.currency !== GATEWAY_CURRENCY) return null
  const keys = await readProviderKeys(services, store.id)
  const keyed = KEYED_GATEWAY_IDS.find((id) => mayUseGateway(services, store, keys, id))
  return keyed ?? (store.mode === 'test' && !store.cashOnly ? 'sandbox' : null)
}

/** An attempt stays with the gateway that it began at, for as long as the store may use that one. */
export async function connectGateway(
  services: Services,
  store: Merchant,
  id: GatewayId,
): Promise<Gateway | null> {
  if (id === 'sandbox') return store.mode === 'test' ? sandboxGateway(services.db) : null
  const keys = await readProviderKeys(services, store.id)
  return mayUseGateway(services, store, keys, id) ? GATEWAYS[id].connect(keys[id], services.config[id]) : null
}

/** Test keys would let a live store's orders be paid with nothing, and live keys charge testers. */
export function mayUseGateway(
  { log }: Services,
  store: Merchant,
  keys: ProviderKeys,
  id: KeyedGatewayId,
): boolean {
  const mode = modeOfKeys(keys, id)
  if (mode && mode !== store.mode) {
    const { name, modes } = GATEWAYS[id]
    const needed = `${modes.field.replace('_', ' ')} that starts with ${modes[store.mode]}`
    log.warn({ storeId: store.id }, `${name} is off: a ${store.mode} store needs a ${needed}.`)
  }
  return mode === store.mode
}
