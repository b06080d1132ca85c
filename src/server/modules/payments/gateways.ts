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
import { readProviderKeys, type Store, type Vault } from '../stores/index.ts'
import { sandboxGateway } from './sandbox-gateway.ts'

type Merchant = Pick<Store, 'id' | 'mode' | 'currency' | 'cashOnly' | 'gateway'>

/** The gateway that takes a store's new payments, if it has one. */
export async function gatewayFor(services: Services, store: Merchant): Promise<GatewayId | null> {
  if (store.currency !== GATEWAY_CURRENCY) return null
  const keyed = await keyedGatewayFor(services, store)
  return keyed ?? (store.mode === 'test' && !store.cashOnly ? 'sandbox' : null)
}

/** The one that the store chose, unless only another's keys can be used. */
export async function keyedGatewayFor(vault: Vault, store: Merchant): Promise<KeyedGatewayId | undefined> {
  const keys = await readProviderKeys(vault, store.id)
  const inTurn = new Set([store.gateway ?? [], KEYED_GATEWAY_IDS].flat())
  return [...inTurn].find((id) => mayUseGateway(vault, store, keys, id))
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
  { log }: Pick<Services, 'log'>,
  store: Merchant,
  keys: ProviderKeys,
  id: KeyedGatewayId,
): boolean {
  const mode = modeOfKeys(keys, id)
  if (mode && mode !== store.mode) {
    const { name, modes, fields } = GATEWAYS[id]
    const [field, value] = [modes.field.replace('_', ' '), modes[store.mode]]
    const needed = fields[modes.field]?.choices ? `${value} ${field}` : `${field} that starts with ${value}`
    log.warn({ storeId: store.id }, `${name} is off: a ${store.mode} store needs a ${needed}.`)
  }
  return mode === store.mode
}
