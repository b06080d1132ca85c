import type { ReactNode } from 'react'
import { useTranslate } from '../../../runtime/context.ts'
import { classes } from '../../../../ui/classes.ts'
import { Icon, type IconName } from '../../../../ui/icon.tsx'
import { Offscreen } from '../../../../ui/theme.tsx'
import styles from './order-steps.module.css'

interface StepsProps {
  steps: { label: string; icon: IconName }[]
  /** How many have been reached. */
  lit: number
}

export function Steps({ steps, lit }: StepsProps): ReactNode {
  const t = useTranslate()
  return (
    <ol className={styles.steps}>
      {steps.map(({ label, icon }, index) => (
        <li
          key={label}
          className={classes(index < lit && styles.lit)}
          aria-current={index === lit - 1 ? 'step' : undefined}
        >
          <span className={styles.dot}>
            <Icon name={icon} />
          </span>
          {label}
          {index < lit - 1 && <Offscreen>{t('order.step_done')}</Offscreen>}
        </li>
      ))}
    </ol>
  )
}
