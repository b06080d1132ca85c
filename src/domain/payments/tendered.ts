import type { Minor } from '../money.ts'

const LARGEST_NOTE = 100_000
const ROUND_SUMS = [10_000, 20_000, 50_000, LARGEST_NOTE]

/** `limit` is the least, or the most, that may be handed over. */
export interface TenderedRefusal {
  reason: 'tendered_too_little' | 'tendered_too_much'
  limit: Minor
}

/** Change of a whole note or more is never needed, and would send a driver out with the till. */
export function tenderedRefusal(total: Minor, tendered: Minor): TenderedRefusal | null {
  if (tendered < total) return { reason: 'tendered_too_little', limit: total }
  const most = total + LARGEST_NOTE - 1
  return tendered > most ? { reason: 'tendered_too_much', limit: most } : null
}

/** The sums above a total that somebody with rupiah notes is likely to hand over, smallest first. */
export function likelyTendered(total: Minor): Minor[] {
  const sums = ROUND_SUMS.map((round) => Math.ceil(total / round) * round)
  return [...new Set(sums)].filter((sum) => sum > total).toSorted((a, b) => a - b)
}
