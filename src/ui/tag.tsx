import type { ReactNode } from 'react'
import { classes } from './classes.ts'
import styles from './tag.module.css'

export type Tone = 'neutral' | 'primary' | 'accent' | 'info' | 'success' | 'warning' | 'danger'

/** Sets `--tone` and `--tone-soft` for an element and all inside it. */
export function toneClass(tone: Tone): string {
  return classes(styles.toned, styles[tone])
}

export function Tag({
  tone = 'neutral',
  solid,
  children,
}: {
  tone?: Tone
  solid?: boolean
  children: ReactNode
}): ReactNode {
  return <span className={classes(styles.tag, toneClass(tone), solid && styles.solid)}>{children}</span>
}

export function StatusLine({
  tone,
  status,
  children,
}: {
  tone: Tone
  status: string
  children: ReactNode
}): ReactNode {
  return (
    <span className={classes(styles.statusLine, toneClass(tone))}>
      <strong>{status}</strong> · {children}
    </span>
  )
}
