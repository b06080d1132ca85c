import type { WireOrder } from '../../contract/shop/orders.ts'

/** With its day and month, unless it is today at the outlet. */
export function pickUpTime(at: string, { server_time: now, outlet }: WireOrder): string {
  const day = at.slice(0, 10) === now.slice(0, 10) ? '' : `, ${at.slice(8, 10)}/${at.slice(5, 7)}`
  return `${at.slice(11, 16)} ${outlet.time_zone_label}${day}`
}
