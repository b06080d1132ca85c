import type { ReactNode } from 'react'
import type { Totals as Amounts } from '../../../domain/pricing.ts'
import { AmountTable } from '../../ui/amount-table.tsx'
import { useTranslate } from './context.ts'

interface TotalsProps {
  totals: Amounts
  currency: string
  itemCount: number
  /** While newer figures are on their way. */
  stale?: boolean
}

export function Totals({ totals, currency, itemCount, stale }: TotalsProps): ReactNode {
  const t = useTranslate()
  const tax = { label: t(totals.taxIncluded ? 'totals.tax_included' : 'totals.tax'), amount: totals.tax }
  const adjustments = [
    { label: t('totals.discount'), amount: -totals.saleDiscount },
    { label: t('totals.service_charge'), amount: totals.serviceCharge },
    ...(totals.taxIncluded ? [] : [tax]),
    { label: t('totals.rounding'), amount: totals.rounding },
  ]
  return (
    <AmountTable
      currency={currency}
      stale={stale}
      rows={[
        { label: t('totals.subtotal', { count: itemCount }), amount: totals.subtotal },
        ...adjustments.filter((row) => row.amount !== 0),
      ]}
      total={{ label: t('totals.total'), amount: totals.total }}
      footnote={totals.taxIncluded && totals.tax > 0 ? tax : undefined}
    />
  )
}
