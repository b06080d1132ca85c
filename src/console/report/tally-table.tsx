import type { ReactNode } from 'react'
import { useTools } from '../context.ts'
import { useMoney } from '../kit/use-money.ts'
import styles from './report.module.css'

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
    <table className={styles.table}>
      <thead>
        <tr>
          <th scope="col">{name}</th>
          <th scope="col">{count}</th>
          <th scope="col">{t('report.amount')}</th>
        </tr>
      </thead>
      <tbody>
        {rows.map((row, index) => (
          <tr key={index}>
            <th scope="row">{row.name}</th>
            <td>{row.count}</td>
            <td>{money(row.amount)}</td>
          </tr>
        ))}
      </tbody>
    </table>
  )
}
