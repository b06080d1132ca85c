/** A product's daily limit or an outlet's half hour, as it stands for one guest's order. */
export interface LimitShare {
  limit: number
  /** By this order. */
  wanted: number
  /** By the other unverified orders of this guest and their network. */
  held: number
}

/** `look` leaves the order for staff to accept, and `prepay` keeps it from changing to cash. */
export type ShareVerdict = 'free' | 'look' | 'prepay' | 'refuse'

const FEW_UNITS = 10

/**
 * A guest's unverified orders may hold half of a limit. Whoever wants both of the day's two cakes is a customer all the
 * same, so one order may take more if it is their only one: a few units, or any number that are paid for first.
 */
export function judgeShares(
  shares: LimitShare[],
  order: { isAlone: boolean; paysFirst: boolean },
): ShareVerdict {
  const over = shares.filter(({ limit, wanted, held }) => held + wanted > Math.ceil(limit / 2))
  if (over.length === 0) return 'free'
  if (!order.isAlone || over.some(({ held }) => held > 0)) return 'refuse'
  if (over.every(({ wanted }) => wanted <= FEW_UNITS)) return 'look'
  return order.paysFirst ? 'prepay' : 'refuse'
}
