import { useEffect, useEffectEvent, useState } from 'react'
import { type CartRequest, type Quote, quoteQuery } from './quote.ts'
import { useApi, useShop } from '../../runtime/context.ts'
import { type QueryResult, useQuery } from '../../runtime/use-query.ts'

/** Long enough to undo a tap without asking again. */
const MAX_AGE_MS = 3000

export interface QuoteResult extends QueryResult<Quote> {
  /** The last figures that arrived, to keep on screen while newer ones load. */
  shown: Quote | undefined
}

/** The server's price for the cart as it is now. `data` is absent until that very cart has been priced. */
export function useQuote(request: CartRequest | null, onRefusal: (error: unknown) => void): QuoteResult {
  const api = useApi()
  const { queries } = useShop()
  const query = request && quoteQuery(api, request)
  const result = useQuery(query, { maxAge: MAX_AGE_MS })
  const { error, loading } = result
  const known = error ? undefined : result.data
  const [last, setLast] = useState(known)
  if (known && known !== last) setLast(known)

  // A refusal left from an earlier try at the same cart is being asked about again, and counts for nothing.
  const refuse = useEffectEvent(() => query && !queries.watch(query).get().loading && onRefusal(error))
  useEffect(() => {
    if (error && !loading) refuse()
  }, [error, loading])

  return { ...result, data: loading ? undefined : known, shown: known ?? last }
}
