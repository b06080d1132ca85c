import { type Infer, is, nullable, number, optional, pattern, size, string, type, unknown } from 'superstruct'
import type { BookingStage } from '../../../domain/fulfilment/booking-stages.ts'
import type { BookingUpdate } from '../couriers/courier.ts'

export const BiteshipId = pattern(string(), /^[\w-]{1,100}$/)

export const BiteshipOrder = type({
  id: BiteshipId,
  status: optional(nullable(string())),
  price: unknown(),
  courier: optional(
    nullable(
      type({
        waybill_id: unknown(),
        link: unknown(),
        driver_name: unknown(),
        driver_phone: unknown(),
        driver_plate_number: unknown(),
      }),
    ),
  ),
})

const Price = size(number(), 0, Number.MAX_SAFE_INTEGER)

const STAGES = new Map<unknown, BookingStage>([
  ['confirmed', 'searching'],
  ['scheduled', 'searching'],
  ['allocated', 'assigned'],
  ['picking_up', 'assigned'],
  ['picked', 'collected'],
  ['dropping_off', 'collected'],
  ['delivered', 'delivered'],
  ['courier_not_found', 'no_driver'],
  ['rejected', 'cancelled'],
  ['cancelled', 'cancelled'],
  ['return_in_transit', 'undelivered'],
  ['returned', 'undelivered'],
  ['disposed', 'undelivered'],
])

export function toUpdate({ id, status, price, courier }: Infer<typeof BiteshipOrder>): BookingUpdate {
  const name = shortText(courier?.driver_name)
  const link = typeof courier?.link === 'string' ? URL.parse(courier.link) : null
  return {
    id,
    stage: STAGES.get(status) ?? null,
    onHold: status === 'on_hold',
    price: is(price, Price) ? Math.round(price) : null,
    waybill: shortText(courier?.waybill_id),
    // It is framed, and offered as a link, on the merchant's own site.
    trackingUrl: link?.protocol === 'https:' ? link.href : null,
    driver: name
      ? {
          name,
          phone: shortText(courier?.driver_phone),
          plate: shortText(courier?.driver_plate_number),
          vehicle: null,
        }
      : null,
  }
}

/** Without what PostgreSQL cannot store. */
function shortText(value: unknown): string | null {
  if (typeof value !== 'string') return null
  return (
    value
      .slice(0, 100)
      .replace(/[\p{Cc}\p{Cs}]/gu, '')
      .trim() || null
  )
}
