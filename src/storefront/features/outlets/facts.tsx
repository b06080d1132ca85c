import type { ReactNode } from 'react'
import styles from './outlet-header.module.css'

export type Fact = [name: string, value: string]

export function Facts({ rows }: { rows: Fact[] }): ReactNode {
  return (
    <dl className={styles.terms}>
      {rows.map(([name, value]) => (
        <div key={name}>
          <dt>{name}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  )
}
