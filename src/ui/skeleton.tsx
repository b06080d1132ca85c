import type { ReactNode } from 'react'
import { classes } from './classes.ts'
import styles from './skeleton.module.css'
import { Offscreen, useKit } from './theme.tsx'

export function Bone({
  shape = 'line',
  className,
}: {
  shape?: 'line' | 'short' | 'square' | 'block'
  className?: string
}): ReactNode {
  return <span className={classes(styles.bone, styles[shape], className)} />
}

/** Stands for a list of rows while it loads. */
export function RowsSkeleton({ rows = 3 }: { rows?: number }): ReactNode {
  const { loadingLabel } = useKit()
  return (
    <output className={styles.rows}>
      <Offscreen>{loadingLabel}</Offscreen>
      {Array.from({ length: rows }, (_, index) => (
        <span key={index} className={styles.row}>
          <Bone shape="square" />
          <Bone />
          <Bone shape="short" />
        </span>
      ))}
    </output>
  )
}
