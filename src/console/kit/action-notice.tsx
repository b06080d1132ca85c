import type { ComponentProps, ReactNode } from 'react'
import { Notice } from '../../ui/notice.tsx'
import styles from './action-notice.module.css'

/** A notice whose action drops below the text, where both would not fit side by side. */
export function ActionNotice(props: ComponentProps<typeof Notice>): ReactNode {
  return (
    <div className={styles.wrapping}>
      <Notice {...props} />
    </div>
  )
}
