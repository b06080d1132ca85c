import type { WireCart } from '../../../contract/shop/checkout.ts'
import type { Destination, FulfilmentKind } from '../../../domain/fulfilment/fulfilment.ts'
import { ApiError } from '../../platform/http/api-error.ts'
import { chosenRate } from '../fulfilment/couriers/rates.ts'
import type { Customer } from '../identity/customers/customers.ts'
import type { Distance } from '../places/maps/store-maps.ts'
import { findChosenVoucher } from '../promotions/vouchers/apply-voucher.ts'
import type { Services } from '../services.ts'
import type { Outlet } from '../stores/outlets/outlets.ts'
import type { Store } from '../stores/stores.ts'
import { checkCart } from './check-cart.ts'
import { requireDestination } from './destination.ts'
import type { Measure } from './distances.ts'

/** A cart, and who is asking about it where. */
export interface CartQuery {
  store: Store
  outlet: Outlet
  customer: Customer | null
  cart: WireCart
  ip: string
}

/** All that has to be asked of providers and rate limits, and so is settled before any transaction begins. */
export interface Arrangements {
  /** Null until the shopper has chosen. */
  fulfilment: FulfilmentKind | null
  destination: Destination | null
  distance: Distance | null
  rate: Awaited<ReturnType<typeof chosenRate>> | null
  voucherId: number | null
}

export function fulfilmentOf(cart: WireCart): FulfilmentKind | null {
  if (!cart.remark || cart.without_shipping === 1) return null
  if (cart.remark === 'SELF PICK-UP') return 'pick_up'
  return cart.shipping_rate_id ? 'courier' : 'store'
}

export async function arrange(
  services: Services,
  measure: Measure,
  { store, outlet, customer, cart, ip }: CartQuery,
  purpose: 'quote' | 'order',
): Promise<Arrangements> {
  const { db } = services
  const fulfilment = fulfilmentOf(cart)
  const voucherId = await findChosenVoucher(services, store, customer, cart)
  const addressId = fulfilment === 'pick_up' && purpose === 'order' ? null : cart.shipping_address_id
  if (!addressId) {
    if (fulfilment === 'store' || fulfilment === 'courier') {
      throw new ApiError('SHIPPING_NOT_CHOSEN', {
        en: 'Choose the address to deliver to.',
        id: 'Pilih dulu alamat pengirimannya.',
      })
    }
    return { fulfilment, voucherId, destination: null, distance: null, rate: null }
  }

  if (!customer) throw new ApiError('LOGIN_REQUIRED')
  const destination = await requireDestination(db, customer.id, addressId)
  const distance =
    outlet.location &&
    destination.point &&
    (await measure({ storeId: store.id, ip }, outlet.location, destination.point))
  const rateId = fulfilment === 'courier' && cart.shipping_rate_id
  const rate = rateId
    ? await chosenRate(services, {
        store,
        outlet,
        destination,
        lines: await checkCart(db, outlet.id, cart.items),
        rateId,
        insured: cart.shipping_insurance === 1,
        ip,
      })
    : null
  return { fulfilment, voucherId, destination, distance, rate }
}
