import type { ReactNode } from 'react'
import { classes } from './classes.ts'
import styles from './row.module.css'

/** For a button or link that wraps a `Row`. */
export const pressableRow = classes(styles.pressable)

interface RowProps {
  before?: ReactNode
  title: ReactNode
  after?: ReactNode
  /** Smaller lines under the title. */
  children?: ReactNode
}

/** Only phrasing content, so that it may sit inside a button. */
export function Row({ before, title, after, children }: RowProps): ReactNode {
  return (
    <span className={styles.row}>
      {before}
      <span className={styles.text}>
        <strong>{title}</strong> {children}
      </span>{' '}
      {after}
    </span>
  )
}

export function RowList({ children }: { children: ReactNode }): ReactNode {
  return <ul className={styles.list}>{children}</ul>
}
