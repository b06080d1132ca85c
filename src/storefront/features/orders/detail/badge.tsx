import { type ReactNode, useState } from 'react'
import { Icon, type IconName } from '../../../../ui/icon.tsx'
import styles from './order-cards.module.css'

/** Leads a row: a logo, or an icon where there is none or it does not load. */
export function Badge({ icon, logo }: { icon: IconName; logo?: string | null }): ReactNode {
  const [failed, setFailed] = useState<string>()
  return (
    <span className={styles.badge}>
      {logo && logo !== failed ? (
        <img src={logo} alt="" referrerPolicy="no-referrer" onError={() => setFailed(logo)} />
      ) : (
        <Icon name={icon} />
      )}
    </span>
  )
}
