import type { WireClaim } from '../../contract/shop/direct-payment.ts'
import type { WireOrder } from '../../contract/shop/orders.ts'
import { pickUpTime } from './pick-up-time.ts'

/** The one that staff have yet to answer. */
export function openClaimOf({ direct_payment: direct }: WireOrder): WireClaim | undefined {
  return direct?.claim?.status === 'open' ? direct.claim : undefined
}

/** Where and when to look for its money. */
export function describeClaim(
  { account, method_name: method, claimed_at: at }: WireClaim,
  order: WireOrder,
): string {
  return `${account ? `${account.bank} ${account.number}` : method} · ${pickUpTime(at, order)}`
}
