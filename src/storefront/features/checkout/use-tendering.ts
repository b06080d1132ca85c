import { useState } from 'react'
import type { Minor } from '../../../domain/money.ts'
import { type TenderedRefusal, tenderedRefusal } from '../../../domain/payments/tendered.ts'
import { useStoreInfo } from '../../runtime/context.ts'

/** `exact` follows the total as it changes. */
type Said = Minor | 'exact' | null

/** What a shopper says they will hand over. */
export interface Tendering {
  total: Minor
  said: Said
  say: (said: Said) => void
  amount: Minor | undefined
  refusal: TenderedRefusal | null
}

/** Null when there is nothing to ask. Only rupiah notes are known. */
export function useTendering(paysCash: boolean, total: Minor | undefined): Tendering | null {
  const [said, say] = useState<Said>(null)
  const { currency } = useStoreInfo()
  if (!paysCash || !total || currency !== 'IDR') return null
  const amount = said === 'exact' ? total : (said ?? undefined)
  return { total, said, say, amount, refusal: amount === undefined ? null : tenderedRefusal(total, amount) }
}
