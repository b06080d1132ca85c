import type { ReactNode } from 'react'
import type { WireDayReport } from '../../contract/console/reports.ts'
import type { RowName } from '../../domain/books/worth.ts'
import { toMinor } from '../../domain/money.ts'
import { AmountTable } from '../../ui/amount-table.tsx'
import { Card, Muted } from '../../ui/page.tsx'
import { useTools } from '../context.ts'
import { useMoney } from '../kit/use-money.ts'
import { Headline } from './headline.tsx'
import { HourChart } from './hour-chart.tsx'
import styles from './report.module.css'
import { RiderCash } from './rider-cash.tsx'
import { BestSellersCard, MethodsCard, OffersCard, TallyCard } from './tally-table.tsx'

export function DayFigures({ report, onChange }: { report: WireDayReport; onChange: () => void }): ReactNode {
  const { t } = useTools()
  const { currency_id: currency, sales, cash, tax, deposits, refunds_due: owed } = report
  const money = useMoney()
  const row = (label: string, major: number): { label: string; amount: number } => ({
    label,
    amount: toMinor(major, currency),
  })
  const takings = report.takings.map((each) => ({ ...each, name: `${each.name} · ${each.confirmed_by}` }))
  const rows = (Object.entries(report.rows) as [RowName, number][]).filter(
    ([name, amount]) => name === 'items' || amount !== 0,
  )
  const owedNote =
    owed.count > 0 ? <a href="#/orders/refunds">{t('report.refund_count', owed)}</a> : t('report.no_refunds')
  const hasSales = report.hours.some(({ count }) => count > 0)

  return (
    <>
      <Headline
        figures={[
          [t('report.sales'), money(sales.amount), t('report.order_count', sales)],
          [t('report.cash_to_count'), money(cash.to_count), t('report.cash_note')],
          [t('report.tax'), money(tax.total), t('report.tax_note')],
          [t('report.refunds_due'), money(owed.amount), owedNote],
        ]}
      />
      <Card title={t('report.by_hour', report)}>
        {hasSales ? <HourChart hours={report.hours} /> : <Muted>{t('report.no_sales')}</Muted>}
      </Card>
      <div className={styles.cards}>
        <Card title={t('report.breakdown')}>
          <AmountTable
            currency={currency}
            rows={rows.map(([name, amount]) => row(t(`report.row_${name}`), amount))}
            total={row(t('report.sales'), sales.amount)}
            footnote={tax.included !== 0 ? row(t('report.tax_included'), tax.included) : undefined}
          />
          {(['refunds', 'unaccepted', 'cancelled'] as const)
            .filter((name) => report[name].count > 0)
            .map((name) => (
              <Muted key={name} small>
                {t(`report.${name}`, { count: report[name].count, amount: money(report[name].amount) })}
              </Muted>
            ))}
        </Card>
        <Card title={t('report.cash')}>
          <AmountTable
            currency={currency}
            rows={[
              row(t('report.cash_received'), cash.received),
              row(t('report.cash_returned'), -cash.returned),
            ]}
            total={row(t('report.cash_to_count'), cash.to_count)}
          />
          {cash.uncollected > 0 && (
            <Muted small>{t('report.cash_uncollected', { amount: money(cash.uncollected) })}</Muted>
          )}
        </Card>
        {report.riders.length > 0 && <RiderCash riders={report.riders} onChange={onChange} />}
        {deposits.count > 0 && (
          <Card title={t('rest.report_title')}>
            <AmountTable
              currency={currency}
              rows={[row(t('rest.report_received'), deposits.received)]}
              total={row(t('rest.report_left'), deposits.left)}
            />
            <Muted small>{t('rest.report_note', deposits)}</Muted>
          </Card>
        )}
        <MethodsCard methods={report.methods} />
        <TallyCard
          title={t('report.takings')}
          name={t('report.confirmed_by')}
          count={t('report.payments')}
          rows={takings}
          note={t('report.takings_note')}
        />
        <BestSellersCard rows={report.best_sellers} />
        <OffersCard offers={report.offers} />
      </div>
    </>
  )
}
