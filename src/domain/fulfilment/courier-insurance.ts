import type { Minor } from '../money.ts'

/** `included` is inside the price. `required` is charged on top of it, as `optional` is when wanted. */
export type InsuranceKind = 'none' | 'optional' | 'required' | 'included'

export interface InsuranceOffer {
  kind: InsuranceKind
  fee: Minor
}

/** Whether a parcel travels insured, and what that adds to the price. */
export function insuranceTaken(
  { kind, fee }: InsuranceOffer,
  wanted: boolean,
): { insured: boolean; fee: Minor } {
  const insured = kind === 'optional' ? wanted : kind !== 'none'
  return { insured, fee: insured && kind !== 'included' ? fee : 0 }
}
