import { useEffect, useRef, useState } from 'react'
import { type Line, lineKey } from '../../../domain/catalog/line.ts'
import type { Minor } from '../../../domain/money.ts'
import { type Quote, quotedPrice } from '../../entities/checkout/quote.ts'
import { refreshLine } from '../../entities/cart/cart-edits.ts'
import { useShop } from '../../runtime/context.ts'
import type { QuoteResult } from '../../entities/checkout/use-quote.ts'

/** Gives saved lines the server's prices, and returns what each line cost when first shown, by its key. */
export function useCurrentPrices(lines: readonly Line[], quote: QuoteResult): ReadonlyMap<string, Minor> {
  const { cart } = useShop()
  const [firstPrices, setFirstPrices] = useState<ReadonlyMap<string, Minor>>(new Map())
  const unnoted = lines.filter((line) => !firstPrices.has(lineKey(line)))
  if (unnoted.length > 0)
    setFirstPrices(
      new Map([...firstPrices, ...unnoted.map((line) => [lineKey(line), line.unitPrice] as const)]),
    )

  const applied = useRef<Quote>(undefined)
  useEffect(() => {
    const changed = lines.flatMap((line) => {
      const unitPrice = quotedPrice(quote.data, line)
      return unitPrice === line.unitPrice ? [] : { ...line, unitPrice }
    })
    // Another tab has had a newer quote. Writing this one's prices back would have the two undo each other for ever.
    if (changed.length > 0 && applied.current === quote.data) return quote.reload()
    applied.current = quote.data
    for (const line of changed) refreshLine(cart, line)
  })
  return firstPrices
}
