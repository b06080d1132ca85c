import type { ReactNode } from 'react'
import type { WireDayReport } from '../../contract/console/reports.ts'
import { useTools } from '../context.ts'
import styles from './hour-chart.module.css'
import { useMoney } from '../kit/use-money.ts'
import { TallyTable } from './tally-table.tsx'

const SLOT = 100 / 24
const twoDigits = (hour: number): string => String(hour).padStart(2, '0')

/** The bars are for the eye. The sentence above them and the table below say the same to everybody. */
export function HourChart({ hours }: Pick<WireDayReport, 'hours'>): ReactNode {
  const { t } = useTools()
  const money = useMoney()
  const sold = hours
    .map((tally, hour) => ({ ...tally, hour, name: `${twoDigits(hour)}:00–${twoDigits(hour)}:59` }))
    .filter(({ count, amount }) => count > 0 || amount !== 0)
  const [peak] = sold.toSorted((one, other) => other.amount - one.amount)
  if (!peak) return null
  const heightOf = (amount: number): number => Math.max(1, (100 * amount) / Math.max(peak.amount, 1))

  return (
    <div className={styles.chart}>
      <p>{t('report.peak', { hour: peak.name, amount: money(peak.amount) })}</p>
      <svg aria-hidden="true">
        {['0%', '50%', '100%'].map((y) => (
          <line key={y} x2="100%" y1={y} y2={y} />
        ))}
        {sold.map(({ hour, name, amount }) => (
          <rect
            key={hour}
            x={`${(hour + 0.12) * SLOT}%`}
            y={`${100 - heightOf(amount)}%`}
            width={`${0.76 * SLOT}%`}
            height={`${heightOf(amount)}%`}
            rx="2"
          >
            <title>{`${name}: ${money(amount)}`}</title>
          </rect>
        ))}
      </svg>
      <div className={styles.axis} aria-hidden="true">
        {[0, 3, 6, 9, 12, 15, 18, 21].map((hour) => (
          <span key={hour}>{twoDigits(hour)}</span>
        ))}
      </div>
      <details>
        <summary>{t('report.as_table')}</summary>
        <TallyTable name={t('report.hour')} count={t('report.orders')} rows={sold} />
      </details>
    </div>
  )
}
