import type { ReactNode } from 'react'
import styles from './outlet-header.module.css'

export function Facts({ rows }: { rows: [name: string, value: string][] }): ReactNode {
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
