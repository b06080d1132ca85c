import type { WireOrder } from '../../../contract/shop/orders.ts'
import type { Destination } from '../../../domain/fulfilment/fulfilment.ts'
import type { OrderRow } from '../orders/find-orders.ts'

type WireDelivery = Omit<
  Pick<WireOrder, 'remark' | Extract<keyof WireOrder, `shipping_${string}`>>,
  'shipping_cost' | 'shipping_insurance_fee' | 'shipping_track_no' | 'shipping_log'
>

const DELIVERY_TYPES = { pick_up: null, store: 1, courier: 2 } as const

export function toWireDelivery({ fulfilment, destination, radius, courier }: OrderRow): WireDelivery {
  return {
    remark: fulfilment === 'pick_up' ? 'SELF PICK-UP' : 'DELIVERY',
    shipping_delivery_type: DELIVERY_TYPES[fulfilment],
    shipping_name: destination?.name ?? null,
    shipping_address: destination && inFull(destination),
    shipping_note: destination?.note ?? null,
    shipping_lat: destination?.point?.lat ?? null,
    shipping_lon: destination?.point?.lon ?? null,
    shipping_country_id: destination?.countryId ?? null,
    shipping_city_id: destination?.cityId ?? null,
    shipping_subdistrict_id: destination?.subdistrictId ?? null,
    shipping_radius: radius?.kilometres ?? null,
    shipping_radius_outside: radius?.outside ?? null,
    shipping_courier_id: courier?.courierId ?? null,
    shipping_courier_name: courier?.courierName ?? null,
    shipping_service_type: courier?.group ?? null,
  }
}

function inFull({ street, regions, postalCode }: Destination): string {
  return `${[street, ...regions].filter(Boolean).join(', ')} ${postalCode}`.trim()
}
