import { biteshipCourier } from '../../../providers/biteship/courier.ts'
import type { Courier, CourierName } from '../../../providers/couriers/courier.ts'
import type { Services } from '../../services.ts'
import { readProviderKeys, type Store } from '../../stores/index.ts'
import { sandboxCourier } from './sandbox-courier.ts'

type StoreMode = Pick<Store, 'id' | 'mode'>

/** Biteship when the store has its keys, else in test mode the sandbox. */
export async function courierOf(services: Services, store: StoreMode): Promise<Courier | null> {
  const keys = (await readProviderKeys(services, store.id)).biteship
  if (!keys) return sandboxOf(services, store)
  if (keys.api_key.startsWith(`biteship_${store.mode}.`))
    return biteshipCourier(services.config.biteship, keys)
  services.log.warn(
    { storeId: store.id },
    `Couriers are off: a store in ${store.mode} mode needs a biteship_${store.mode} key.`,
  )
  return null
}

/** A booking stays with the provider that took it, whatever the store has set up since. */
export async function courierNamed(
  services: Services,
  store: StoreMode,
  name: CourierName,
): Promise<Courier | null> {
  const courier = name === 'sandbox' ? sandboxOf(services, store) : await courierOf(services, store)
  return courier?.name === name ? courier : null
}

function sandboxOf(services: Services, store: StoreMode): Courier | null {
  return store.mode === 'test' ? sandboxCourier(services) : null
}
