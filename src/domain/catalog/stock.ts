/** What an outlet has of one variant. */
export interface Stock {
  tracked: boolean
  stock: number
  /** Promised to orders that have not left the counter yet. */
  held: number
  soldOut: boolean
}

export const UNTRACKED = { tracked: false, stock: 0, held: 0 }

export const FEW_LEFT = 10

type StockLevel = 'not_available' | 'available' | 'few_left' | 'in_stock'

/** Units that a shopper can still add: stock, less what orders hold and what is already in the cart. */
export function unitsLeft(item: Stock, inCart = 0): number {
  if (item.soldOut) return 0
  return item.tracked ? Math.max(0, item.stock - item.held - inCart) : Infinity
}

export function stockLevel(left: number): StockLevel {
  if (left === 0) return 'not_available'
  if (left === Infinity) return 'available'
  return left <= FEW_LEFT ? 'few_left' : 'in_stock'
}
