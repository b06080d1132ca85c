import { biteship } from './biteship/provider.ts'
import { citcall } from './citcall/provider.ts'
import { googleMaps } from './google/provider.ts'
import { midtrans } from './midtrans/provider.ts'
import type { GatewayProvider, Provider } from './provider.ts'
import { pusher } from './pusher/provider.ts'
import { sandboxLike } from './sandbox/provider.ts'
import { twilio } from './twilio/provider.ts'
import { whatsapp } from './whatsapp/provider.ts'
import { xendit } from './xendit/provider.ts'

const gateways = { xendit, midtrans }
/** In the order in which the console and the `keys` command list them. */
const providers = { ...gateways, biteship, whatsapp, twilio, citcall, google_maps: googleMaps, pusher }
const sandbox = sandboxLike(Object.values(gateways))
const everything = { ...providers, sandbox }

export type ProviderId = keyof typeof providers
export type KeyedGatewayId = keyof typeof gateways
export type GatewayId = KeyedGatewayId | 'sandbox'
export type KeysOf<Id extends ProviderId> = Parameters<(typeof providers)[Id]['probe']>[0]
/** A provider without an entry is not set up. */
export type ProviderKeys = { [Id in ProviderId]?: KeysOf<Id> }
export type SettingsById = { [Id in keyof typeof everything]: (typeof everything)[Id]['settings'] }

// oxlint-disable-next-line typescript/no-explicit-any -- each takes keys and settings of its own, so `unknown` admits none
type Own = any

export const PROVIDERS: Record<ProviderId, Provider<Own, Own>> = providers
export const GATEWAYS: Record<KeyedGatewayId, GatewayProvider<Own, Own>> & { sandbox: typeof sandbox } = {
  ...gateways,
  sandbox,
}

export const PROVIDER_IDS = Object.keys(providers) as ProviderId[]
export const KEYED_GATEWAY_IDS = Object.keys(gateways) as KeyedGatewayId[]
export const DEFAULT_SETTINGS = Object.fromEntries(
  Object.entries(everything).map(([id, { settings }]) => [id, settings]),
) as SettingsById

/** The values of the contract's `ProviderId` and `GatewayId`, for the OpenAPI document. */
export const REGISTERED_IDS = { provider: PROVIDER_IDS, gateway: Object.keys(GATEWAYS) }

export function isGateway(id: ProviderId): id is KeyedGatewayId {
  return id in gateways
}
