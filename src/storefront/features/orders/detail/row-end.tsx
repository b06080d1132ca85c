import type { ReactNode } from 'react'
import styles from './order-cards.module.css'

/** Lines a quiet button's text up with the prices above and below it. */
export function RowEnd({ children }: { children: ReactNode }): ReactNode {
  return <span className={styles.rowEnd}>{children}</span>
}
