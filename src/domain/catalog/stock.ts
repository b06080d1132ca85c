/** What an outlet has of one variant. */
export interface Stock {
  tracked: boolean
  stock: number
  /** Promised to orders that have not left the counter yet. */
  held: number
  soldOut: boolean
}

export const UNTRACKED = { tracked: false, stock: 0, held: 0 }

/** Units that a shopper can still add: stock, less what orders hold and what is already in the cart. */
export function unitsLeft(item: Stock, inCart = 0): number {
  if (item.soldOut) return 0
  return item.tracked ? Math.max(0, item.stock - item.held - inCart) : Infinity
}
