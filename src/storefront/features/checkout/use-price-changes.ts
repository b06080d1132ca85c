import { useState } from 'react'
import type { Quote } from '../../entities/checkout/quote.ts'
import type { Checkout } from '../../entities/checkout/use-checkout.ts'
import { useTranslate } from '../../runtime/context.ts'
import { findChanges, type PriceChange } from './price-changes.ts'

interface PriceChanges {
  changes: PriceChange[]
  /** The shopper tries to order at these figures. */
  agreeTo: (quote: Quote) => void
}

/** Whatever has moved since the shopper tried to order, for as long as they have changed nothing themselves. */
export function usePriceChanges({ request, parcel, wanted, choices, quote }: Checkout): PriceChanges {
  const t = useTranslate()
  const order = JSON.stringify([parcel, wanted, request.rateId, request.insured, request.usePoints])
  const voucherId = request.voucher?.id
  const [agreed, setAgreed] = useState<{ seen: Quote; order: string; voucherId: number | undefined }>()
  const isSame = agreed?.order === order && (agreed.voucherId === voucherId || choices.voucherNotice !== null)
  return {
    changes:
      isSame && quote.data
        ? findChanges({ lines: request.lines, seen: agreed.seen, now: quote.data }, t)
        : [],
    agreeTo: (seen) => setAgreed({ seen, order, voucherId }),
  }
}
