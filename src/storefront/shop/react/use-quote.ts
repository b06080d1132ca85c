import { useState } from 'react'
import { type Quote, quoteQuery } from '../api/checkout.ts'
import type { CartContents } from '../cart.ts'
import { useApi } from './context.ts'
import { type QueryResult, useQuery } from './use-query.ts'

export interface QuoteResult extends QueryResult<Quote> {
  /** The last figures that arrived, to keep on screen while newer ones load. */
  shown: Quote | undefined
}

/** The server's price for the cart as it is now. `data` is absent until that very cart has been priced. */
export function useQuote({ outlet, lines }: CartContents): QuoteResult {
  const api = useApi()
  const result = useQuery(outlet ? quoteQuery(api, outlet, lines) : null, { maxAge: 0 })
  const data = result.error ? undefined : result.data
  const [last, setLast] = useState(data)
  if (data && data !== last) setLast(data)
  return { ...result, data, shown: result.error ? undefined : (data ?? last) }
}
