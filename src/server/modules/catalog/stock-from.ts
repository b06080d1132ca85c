import type { Stock } from '../../../domain/catalog/stock.ts'

export function stockFrom(
  offer: { soldOut: boolean },
  level: { stock: number; held: number } | null | undefined,
): Stock {
  return { soldOut: offer.soldOut, tracked: Boolean(level), stock: level?.stock ?? 0, held: level?.held ?? 0 }
}
