import { type ReactNode, useState } from 'react'
import type { WireDayReport } from '../../contract/console/reports.ts'
import { Button } from '../../ui/button.tsx'
import { Card, Muted } from '../../ui/page.tsx'
import { useTools } from '../context.ts'
import { useMoney } from '../kit/use-money.ts'
import { FigureTable } from './figure-table.tsx'

const FIRST_BEST_SELLERS = 10

interface TallyTableProps {
  /** The headings of the first two columns. */
  name: string
  count: string
  rows: { name: string; count: number; amount: number }[]
}

export function TallyTable({ name, count, rows }: TallyTableProps): ReactNode {
  const { t } = useTools()
  const money = useMoney()
  return (
    <FigureTable
      headings={[name, count, t('report.amount')]}
      rows={rows.map((row) => [row.name, row.count, money(row.amount)])}
    />
  )
}

/** Nothing, if there are no rows. */
export function TallyCard({
  title,
  note,
  ...table
}: TallyTableProps & { title: string; note?: ReactNode }): ReactNode {
  if (table.rows.length === 0) return null
  return (
    <Card title={title}>
      <TallyTable {...table} />
      {typeof note === 'string' ? <Muted small>{note}</Muted> : note}
    </Card>
  )
}

export function MethodsCard({ methods }: Pick<WireDayReport, 'methods'>): ReactNode {
  const { t } = useTools()
  return (
    <TallyCard
      title={t('report.by_method')}
      name={t('report.method')}
      count={t('report.orders')}
      rows={methods}
    />
  )
}

export function BestSellersCard({ rows }: Pick<TallyTableProps, 'rows'>): ReactNode {
  const { t } = useTools()
  const [isWhole, setIsWhole] = useState(false)
  const more = rows.length > FIRST_BEST_SELLERS && (
    <Button variant="quiet" onClick={() => setIsWhole(!isWhole)}>
      {t('report.show_top', { number: isWhole ? FIRST_BEST_SELLERS : rows.length })}
    </Button>
  )
  return (
    <TallyCard
      title={t('report.best_sellers')}
      name={t('report.item')}
      count={t('report.units')}
      rows={isWhole ? rows : rows.slice(0, FIRST_BEST_SELLERS)}
      note={more}
    />
  )
}

export function OffersCard({ offers }: Pick<WireDayReport, 'offers'>): ReactNode {
  const { t } = useTools()
  const rows = offers.map((offer) =>
    offer.kind === 'voucher' ? { ...offer, name: t('report.voucher', offer) } : offer,
  )
  return (
    <TallyCard title={t('report.offers')} name={t('report.offer')} count={t('report.orders')} rows={rows} />
  )
}
