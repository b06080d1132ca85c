import type { ReactNode } from 'react'
import type { WirePeriodReport, WirePeriodTotals } from '../../contract/console/period-reports.ts'
import { ROW_NAMES } from '../../domain/books/worth.ts'
import { formatNumber } from '../../domain/numbers.ts'
import { Card, Muted } from '../../ui/page.tsx'
import { useTools } from '../context.ts'
import { useMoney } from '../kit/use-money.ts'
import { DaysChart } from './days-chart.tsx'
import { FigureTable } from './figure-table.tsx'
import { formatRange } from './format-dates.ts'
import { Headline } from './headline.tsx'
import { HourChart } from './hour-chart.tsx'
import styles from './report.module.css'
import { BestSellersCard, MethodsCard, OffersCard, TallyCard } from './tally-table.tsx'

export function PeriodFigures({ report }: { report: WirePeriodReport }): ReactNode {
  const { t, locale } = useTools()
  const money = useMoney()
  const { previous, outlets, cancelled } = report
  const hasSales = report.days.some(({ count, amount }) => count !== 0 || amount !== 0)

  function compared(
    label: string,
    of: (totals: WirePeriodTotals) => number,
    write = money,
  ): [string, string, string] {
    const [now, before] = [of(report), of(previous)]
    const words = { before: write(before) }
    if (now === before) return [label, write(now), t('report.same')]
    const percent = before > 0 ? Math.round((100 * Math.abs(now - before)) / before) : 0
    if (percent === 0) return [label, write(now), t('report.was', words)]
    return [
      label,
      write(now),
      t(now > before ? 'report.up' : 'report.down', { ...words, percent: formatNumber(percent, locale) }),
    ]
  }
  const rows = ROW_NAMES.filter(
    (name) => name === 'items' || report.rows[name] !== 0 || previous.rows[name] !== 0,
  )

  return (
    <>
      <Muted>
        {t('report.compared', { now: formatRange(report, locale), before: formatRange(previous, locale) })}
      </Muted>
      <div className={styles.thirds}>
        <Headline
          figures={[
            compared(t('report.sales'), ({ sales }) => sales.amount),
            compared(
              t('report.orders'),
              ({ sales }) => sales.count,
              (count) => formatNumber(count, locale),
            ),
            compared(t('report.average'), ({ average }) => average),
            compared(t('report.discounts'), ({ discounts }) => discounts),
            compared(t('report.row_refunds'), ({ refunds }) => refunds.amount),
            compared(t('report.fees'), ({ fees }) => fees),
          ]}
        />
      </div>
      {hasSales ? (
        <>
          <DaysChart report={report} />
          <Card title={t('report.by_local_hour')}>
            <HourChart hours={report.hours} />
          </Card>
        </>
      ) : (
        <Card>
          <Muted>{t('report.no_period_sales')}</Muted>
        </Card>
      )}
      <div className={styles.cards}>
        <Card title={t('report.breakdown')}>
          <FigureTable
            label={t('report.breakdown')}
            headings={[t('report.part'), t('report.now'), t('report.before')]}
            rows={rows.map((name) => [
              t(`report.row_${name}`),
              money(report.rows[name]),
              money(previous.rows[name]),
            ])}
            total={[t('report.sales'), money(report.sales.amount), money(previous.sales.amount)]}
          />
          {report.tax.included !== 0 && (
            <Muted small>{`${t('report.tax_included')}: ${money(report.tax.included)}`}</Muted>
          )}
          {cancelled.count > 0 && (
            <Muted small>
              {t('report.cancelled', { count: cancelled.count, amount: money(cancelled.amount) })}
            </Muted>
          )}
        </Card>
        {outlets.length > 1 && <Outlets outlets={outlets} />}
        <BestSellersCard rows={report.best_sellers} />
        {hasSales && <Shoppers shoppers={report.shoppers} />}
        <MethodsCard methods={report.methods} />
        <TallyCard
          title={t('report.by_way')}
          name={t('report.way')}
          count={t('report.orders')}
          rows={report.ways}
        />
        <OffersCard offers={report.offers} />
        <TallyCard
          title={t('report.takings')}
          name={t('report.method')}
          count={t('report.payments')}
          rows={report.takings}
          note={t('report.period_takings_note')}
        />
      </div>
    </>
  )
}

function Outlets({ outlets }: Pick<WirePeriodReport, 'outlets'>): ReactNode {
  const { t } = useTools()
  const trading = outlets.filter(({ count, amount }) => count !== 0 || amount !== 0)
  const idle = outlets.filter((each) => !trading.includes(each)).map(({ name }) => name)
  return (
    <TallyCard
      title={t('report.by_outlet')}
      name={t('common.outlet')}
      count={t('report.orders')}
      rows={trading.toSorted((one, other) => other.amount - one.amount)}
      note={idle.length > 0 && t('report.outlets_idle', { names: idle.join(', ') })}
    />
  )
}

function Shoppers({ shoppers }: Pick<WirePeriodReport, 'shoppers'>): ReactNode {
  const { t } = useTools()
  const money = useMoney()
  const shown = shoppers.filter(
    ({ code, count, amount }) => code !== 'unknown' || count !== 0 || amount !== 0,
  )
  return (
    <Card title={t('report.shoppers')}>
      <FigureTable
        label={t('report.shoppers')}
        headings={[t('report.shopper'), t('report.people'), t('report.orders'), t('report.amount')]}
        rows={shown.map(({ code, name, people, count, amount }) => [
          name,
          code === 'unknown' ? '' : people,
          count,
          money(amount),
        ])}
      />
      <Muted small>{t('report.shoppers_note')}</Muted>
    </Card>
  )
}
