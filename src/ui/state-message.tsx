import type { ReactNode } from 'react'
import { classes } from './classes.ts'
import { Icon, type IconName } from './icon.tsx'
import styles from './state-message.module.css'
import { type Tone, toneClass } from './tag.tsx'

interface StateMessageProps {
  icon: IconName
  title: string
  body?: string
  tone?: Tone
  urgent?: boolean
  /** What the reader can do next. */
  children?: ReactNode
}

/** Fills a screen that is empty, has failed or has just one thing to say. */
export function StateMessage({
  icon,
  title,
  body,
  tone = 'primary',
  urgent,
  children,
}: StateMessageProps): ReactNode {
  return (
    <div className={classes(styles.state, toneClass(urgent ? 'danger' : tone))}>
      <span className={styles.emblem}>
        <Icon name={icon} />
      </span>
      <div role={urgent ? 'alert' : undefined}>
        <h3>{title}</h3>
        {body && <p>{body}</p>}
      </div>
      {children}
    </div>
  )
}
