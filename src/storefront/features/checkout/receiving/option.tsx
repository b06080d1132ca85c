import type { ReactNode } from 'react'
import { Icon, type IconName } from '../../../../ui/icon.tsx'
import { Row } from '../../../../ui/row.tsx'
import styles from './shipping.module.css'

interface OptionProps {
  icon: IconName
  title: string
  price?: string
  isChosen: boolean
  disabled?: boolean
  onChoose: () => void
  /** A control of its own, beside the option. */
  aside?: ReactNode
  children?: ReactNode
}

/** A button and not a radio, because choosing moves on, and arrow keys would choose by accident. */
export function Option({
  icon,
  title,
  price,
  isChosen,
  disabled,
  onChoose,
  aside,
  children,
}: OptionProps): ReactNode {
  return (
    <li className={styles.option}>
      <button type="button" aria-pressed={isChosen} disabled={disabled} onClick={onChoose}>
        <Row
          before={<Icon name={isChosen ? 'check' : icon} />}
          title={title}
          after={price && <span className={styles.price}>{price}</span>}
        >
          {children}
        </Row>
      </button>
      {aside}
    </li>
  )
}

export function Options({ label, children }: { label: string; children: ReactNode }): ReactNode {
  return (
    <ul className={styles.options} aria-label={label}>
      {children}
    </ul>
  )
}
