import { useState } from 'react'
import { is } from 'superstruct'
import { hasTag } from '../../../contract/api-error.ts'
import { OfferedUniqueAmount } from '../../../contract/shop/payments.ts'
import type { Minor } from '../../../domain/money.ts'
import type { Method } from './use-method.ts'

/**
 * What the chosen method adds to the total, so that the shopper sees it before ordering. It is drawn here, unless
 * they have seen one `earlier`. If another transfer has it, the server's `error` offers one that is free.
 */
export function useUniqueAmount(
  { modes, chosen }: Method,
  earlier: Minor | null | undefined,
  error: unknown,
): Minor {
  const [draw] = useState(Math.random)
  const [offered, setOffered] = useState(0)
  const data = hasTag(error, 'TOTAL_CHANGED') ? error.data : null
  if (is(data, OfferedUniqueAmount) && data.unique_amount !== offered) setOffered(data.unique_amount)
  const max = modes.data?.find(({ code }) => code === chosen?.method)?.maxUniqueAmount
  return max ? offered || earlier || 1 + Math.floor(draw * max) : 0
}
