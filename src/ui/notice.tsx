import type { ReactNode } from 'react'
import { classes } from './classes.ts'
import { Icon, type IconName } from './icon.tsx'
import styles from './notice.module.css'
import { type Tone, toneClass } from './tag.tsx'

interface NoticeProps {
  tone?: Tone
  icon?: IconName
  action?: ReactNode
  children: ReactNode
}

/** A message that stays on screen. One in the danger tone is announced. */
export function Notice({ tone = 'neutral', icon, action, children }: NoticeProps): ReactNode {
  const isUrgent = tone === 'danger'
  return (
    <div className={classes(styles.notice, toneClass(tone))}>
      <Icon name={icon ?? (isUrgent ? 'alert' : 'info')} />
      <p role={isUrgent ? 'alert' : undefined}>{children}</p>
      {action}
    </div>
  )
}

/** The look of a notice, for a button or link that leads to more. */
export function bannerClass(tone: Tone): string {
  return classes(styles.notice, styles.banner, toneClass(tone))
}
