import type { ComponentProps, ReactNode } from 'react'
import { Chip } from '../../ui/button.tsx'
import styles from './chips.module.css'

/** Wraps chips over as many lines as they need. */
export function Chips({ children }: { children: ReactNode }): ReactNode {
  return <div className={styles.chips}>{children}</div>
}

/** A chip that is on or off, and says so to a screen reader. */
export function ToggleChip(props: ComponentProps<typeof Chip> & { active: boolean }): ReactNode {
  return <Chip {...props} aria-pressed={props.active} />
}
