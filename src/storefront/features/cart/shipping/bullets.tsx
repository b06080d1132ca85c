import type { ReactNode } from 'react'
import styles from './shipping.module.css'

export function Bullets({ texts }: { texts: readonly string[] }): ReactNode {
  return (
    <ul className={styles.bullets}>
      {texts.map((text, index) => (
        <li key={index}>{text}</li>
      ))}
    </ul>
  )
}
