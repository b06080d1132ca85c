import { type ReactNode, useLayoutEffect, useRef } from 'react'
import { Icon } from '../../ui/icon.tsx'
import { Stack } from '../../ui/page.tsx'
import styles from './catalog-forms.module.css'

export function Folds({ children }: { children: ReactNode }): ReactNode {
  return <div className={styles.folds}>{children}</div>
}

/** Fields that are put away until wanted. It never hides a faulty one. */
export function Fold({ title, children }: { title: string; children: ReactNode }): ReactNode {
  const ref = useRef<HTMLDetailsElement>(null)
  function showFaults(): void {
    if (ref.current?.querySelector('[aria-invalid=true]')) ref.current.open = true
  }
  useLayoutEffect(showFaults)
  return (
    <details ref={ref} className={styles.fold} onToggle={showFaults}>
      <summary>
        <span>{title}</span>
        <Icon name="down" />
      </summary>
      <Stack>{children}</Stack>
    </details>
  )
}
