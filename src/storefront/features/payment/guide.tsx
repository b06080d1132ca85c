import type { ReactNode } from 'react'
import { Icon } from '../../../ui/icon.tsx'
import styles from './payment-guide.module.css'

export function Guide({ title, steps, open }: { title: string; steps: string[]; open?: boolean }): ReactNode {
  return (
    <details className={styles.guide} open={open}>
      <summary>
        {title} <Icon name="down" />
      </summary>
      <ol>
        {steps.map((step) => (
          <li key={step}>{step}</li>
        ))}
      </ol>
    </details>
  )
}
