import type { ComponentProps, ReactNode } from 'react'
import { Icon, type IconName } from '../../../ui/icon.tsx'
import styles from './choice-tiles.module.css'

interface TilesProps {
  label: string
  /** Says what is missing, and stops the order until it is not. */
  problem?: string | false
  children: ReactNode
}

/** One choice out of a few, side by side. */
export function Tiles({ label, problem, children }: TilesProps): ReactNode {
  return (
    <Asked problem={problem}>
      <div role="radiogroup" aria-label={label} className={styles.tiles}>
        {children}
      </div>
    </Asked>
  )
}

/** Controls with the problem that they can mend. */
export function Asked({ problem, children }: Omit<TilesProps, 'label'>): ReactNode {
  return (
    <div className={styles.asked} data-invalid={problem ? '' : undefined}>
      {problem && (
        <p className={styles.problem} role="alert">
          {problem}
        </p>
      )}
      {children}
    </div>
  )
}

interface TileProps extends ComponentProps<'input'> {
  icon?: IconName
  label: string
  detail?: string
}

export function Tile({ icon, label, detail, ...input }: TileProps): ReactNode {
  return (
    <label className={styles.tile}>
      {icon && <Icon name={input.checked ? 'check' : icon} />}
      <span>
        {label} {detail && <small>{detail}</small>}
      </span>
      <input {...input} type="radio" />
    </label>
  )
}
