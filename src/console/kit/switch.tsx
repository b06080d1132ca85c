import type { ReactNode } from 'react'
import styles from './switch.module.css'

interface SwitchProps {
  label: string
  detail?: string
  /** In place of the label, where that would not say which of several it is. */
  accessibleName?: string
  checked: boolean
  disabled?: boolean
  onChange: (checked: boolean) => void
}

export function Switch({ label, detail, accessibleName, onChange, ...input }: SwitchProps): ReactNode {
  return (
    <label className={styles.switch}>
      <span>
        {label} {detail && <small>{detail}</small>}
      </span>
      <input
        {...input}
        type="checkbox"
        aria-label={accessibleName}
        onChange={(event) => onChange(event.target.checked)}
      />
    </label>
  )
}
