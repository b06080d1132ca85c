import { type CourierGroup, isDriven } from '../../../domain/fulfilment/delivery.ts'
import type { Shift } from '../../../domain/time/hours.ts'
import type { Localized } from '../../platform/text/localized.ts'

// Biteship's rates carry neither hours nor terms. These are our own, and promise nothing in a courier's name.

/** J&T Cargo. */
export const ALWAYS_INSURED = 'jntcargo'

/** Narrow on purpose: couriers' cut-offs differ, and a booking made after one fails when the shopper has paid. */
const SAME_DAY_HOURS: Shift = { start: '09:00', end: '14:00' }

const BE_THERE: Localized = {
  en: 'Somebody needs to be at the address to receive the order. The driver may call you.',
  id: 'Pastikan ada yang menerima pesanan di alamat tujuan. Driver mungkin meneleponmu.',
}
const DRIVER_NEEDED: Localized = {
  en: 'A driver is booked once the outlet accepts your order, and depends on one being nearby.',
  id: 'Driver dipesan setelah outlet menerima pesananmu, dan bergantung pada ketersediaan di sekitar.',
}
const SAME_DAY: Localized = {
  en: `This shop offers same-day delivery from ${SAME_DAY_HOURS.start} to ${SAME_DAY_HOURS.end}. The driver may make other stops on the way.`,
  id: `Toko ini melayani pengiriman same day pukul ${SAME_DAY_HOURS.start}-${SAME_DAY_HOURS.end}. Driver bisa mampir ke tujuan lain lebih dulu.`,
}
const INSURED: Localized = {
  en: 'Insurance is always charged, by the value of the goods.',
  id: 'Asuransi selalu dikenakan, sesuai nilai barang.',
}

export function hoursOf(group: CourierGroup): Shift | null {
  return group === 'Same Day' ? SAME_DAY_HOURS : null
}

export function termsOf(courierId: string, group: CourierGroup): Localized[] {
  return [
    ...(isDriven(group) ? [DRIVER_NEEDED, BE_THERE] : []),
    ...(group === 'Same Day' ? [SAME_DAY] : []),
    ...(courierId === ALWAYS_INSURED ? [INSURED] : []),
  ]
}
