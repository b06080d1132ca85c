import type { ReactNode } from 'react'
import type { Line } from '../../../domain/catalog/line.ts'
import { lineAmount } from '../../../domain/pricing/priced-line.ts'
import { type Quote, quotedPrice } from '../../entities/checkout/quote.ts'
import { describeChoices } from '../../entities/cart/line-wording.ts'
import { useStoreInfo, useTranslate } from '../../runtime/context.ts'
import { GoodsList } from '../../entities/order/goods-list.tsx'
import { Card } from '../../../ui/page.tsx'

interface GoodsCardProps {
  lines: readonly Line[]
  /** Its prices are newer than the lines' own. */
  quote: Quote | undefined
  notes: string
}

/** Unchecked lines stay behind, so the shopper is shown which ones they are paying for. */
export function GoodsCard({ lines, quote, notes }: GoodsCardProps): ReactNode {
  const t = useTranslate()
  const { currency } = useStoreInfo()
  const goods = lines.map((line) => ({
    ...line,
    choices: describeChoices(line),
    amount: lineAmount({ ...line, unitPrice: quotedPrice(quote, line) }),
  }))
  return (
    <Card title={t('checkout.goods')}>
      <GoodsList lines={goods} currency={currency} notes={notes.trim()} />
    </Card>
  )
}
