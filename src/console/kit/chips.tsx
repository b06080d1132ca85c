import type { ReactNode } from 'react'
import styles from './chips.module.css'

/** Wraps chips over as many lines as they need. */
export function Chips({ children }: { children: ReactNode }): ReactNode {
  return <div className={styles.chips}>{children}</div>
}
