import { useEffect, useState } from 'react'
import { type Line, lineKey } from '../../../domain/line.ts'
import type { Minor } from '../../../domain/money.ts'
import type { Quote } from '../../shop/api/checkout.ts'
import { refreshLine } from '../../shop/cart-edits.ts'
import { useShop } from '../../shop/react/context.ts'

/** Gives saved lines the server's prices, and returns what each changed line cost before, by its key. */
export function useCurrentPrices(
  lines: readonly Line[],
  quote: Quote | undefined,
): ReadonlyMap<string, Minor> {
  const { cart } = useShop()
  const [oldPrices, setOldPrices] = useState<ReadonlyMap<string, Minor>>(new Map())
  const changed = lines.flatMap((line) => {
    const unitPrice = quote?.lines[lineKey(line)]?.unitPrice ?? line.unitPrice
    return unitPrice === line.unitPrice ? [] : [{ line, unitPrice }]
  })

  const unnoted = changed.filter(({ line }) => !oldPrices.has(lineKey(line)))
  if (unnoted.length > 0) {
    setOldPrices(
      new Map([...oldPrices, ...unnoted.map(({ line }) => [lineKey(line), line.unitPrice] as const)]),
    )
  }
  useEffect(() => changed.forEach(({ line, unitPrice }) => refreshLine(cart, { ...line, unitPrice })))
  return oldPrices
}
