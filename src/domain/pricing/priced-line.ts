import type { Minor } from '../money.ts'

export interface PricedLine {
  /** With its add-ons. */
  unitPrice: Minor
  quantity: number
  taxable: boolean
  serviceCharged: boolean
}

export function lineAmount(line: Pick<PricedLine, 'unitPrice' | 'quantity'>): Minor {
  return line.unitPrice * line.quantity
}
