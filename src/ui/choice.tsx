import type { ComponentProps, ReactNode } from 'react'
import styles from './choice.module.css'
import { classes } from './classes.ts'

interface ChoiceGroupProps {
  legend: string
  /** Such as "Choose up to 3". */
  rule?: ReactNode
  error?: string
  children: ReactNode
}

export function ChoiceGroup({ legend, rule, error, children }: ChoiceGroupProps): ReactNode {
  return (
    <fieldset className={classes(styles.group, error && styles.faulty)}>
      <legend className={styles.legend}>
        <span>{legend}</span> {rule}
      </legend>
      {error && (
        <p className={styles.error} role="alert">
          {error}
        </p>
      )}
      {children}
    </fieldset>
  )
}

interface ChoiceProps extends ComponentProps<'input'> {
  type: 'radio' | 'checkbox'
  label: string
  detail?: string
  before?: ReactNode
  after?: ReactNode
}

export function Choice({ label, detail, before, after, ...input }: ChoiceProps): ReactNode {
  return (
    <label className={styles.choice}>
      {before}
      <span className={styles.label}>
        {label} {detail && <small>{detail}</small>}
      </span>{' '}
      {after && <span className={styles.after}>{after}</span>}
      <input {...input} />
    </label>
  )
}
