import { type ReactNode, useLayoutEffect, useRef } from 'react'
import type { WireStaff } from '../../contract/console/shift.ts'
import { useTools } from '../context.ts'
import styles from './sign-in.module.css'
import { SignIn } from './sign-in.tsx'

interface SignInAgainProps {
  earlier: WireStaff
  /** Says that no orders are coming in, and can be quietened. */
  alarm: ReactNode
  onDone: (staff: WireStaff) => void
}

/** Covers the screen, open sheets included, without disturbing it. Unlike a sheet, it cannot be dismissed. */
export function SignInAgain({ earlier, alarm, onDone }: SignInAgainProps): ReactNode {
  const { t } = useTools()
  const ref = useRef<HTMLDialogElement>(null)
  useLayoutEffect(() => {
    const dialog = ref.current
    dialog?.showModal()
    dialog?.querySelector<HTMLElement>('[name=password]')?.focus()
    return () => dialog?.close()
  }, [])
  return (
    <dialog
      ref={ref}
      className={styles.cover}
      aria-label={t('sign_in.again')}
      closedby="none"
      // For a browser that does not know `closedby`.
      onClose={() => ref.current?.showModal()}
    >
      {alarm}
      <SignIn earlier={earlier} onDone={onDone} />
    </dialog>
  )
}
