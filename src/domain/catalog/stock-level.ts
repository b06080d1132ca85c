export const FEW_LEFT = 10

type StockLevel = 'not_available' | 'available' | 'few_left' | 'in_stock'

export function stockLevel(left: number): StockLevel {
  if (left === 0) return 'not_available'
  if (left === Infinity) return 'available'
  return left <= FEW_LEFT ? 'few_left' : 'in_stock'
}
