import { type ReactNode, useEffect, useRef, useState } from 'react'
import { IconButton } from './button.tsx'
import styles from './stepper.module.css'
import { Offscreen } from './theme.tsx'

const TYPING_DEBOUNCE_MS = 500

interface StepperProps {
  value: number
  labels: { quantity: string; less: string; more: string }
  canLower?: boolean
  canRaise?: boolean
  /** Shows a bin in place of the minus. */
  removes?: boolean
  /** The owner may refuse a value, and the field then shows the old one again. */
  onChange: (value: number, wasTyped?: boolean) => void
}

export function Stepper({
  value,
  labels,
  canLower = true,
  canRaise = true,
  removes,
  onChange,
}: StepperProps): ReactNode {
  const [typed, setTyped] = useState<string | null>(null)
  const timer = useRef<ReturnType<typeof setTimeout>>(undefined)
  useEffect(() => () => clearTimeout(timer.current), [])

  function commit(text: string | null): void {
    clearTimeout(timer.current)
    setTyped(null)
    if (text && Number(text) !== value) onChange(Number(text), true)
  }

  function type(text: string): void {
    const digits = text.replace(/\D/g, '').slice(0, 4)
    setTyped(digits)
    clearTimeout(timer.current)
    if (digits) timer.current = setTimeout(() => commit(digits), TYPING_DEBOUNCE_MS)
  }

  // The buttons are never `disabled`, which would drop the keyboard's focus at a limit.
  return (
    <div className={styles.stepper} part="stepper">
      <IconButton
        icon={removes ? 'trash' : 'minus'}
        label={labels.less}
        aria-disabled={!canLower}
        onClick={() => canLower && onChange(value - 1)}
      />
      <input
        inputMode="numeric"
        autoComplete="off"
        aria-label={labels.quantity}
        value={typed ?? value}
        onChange={(event) => type(event.target.value)}
        onFocus={(event) => event.target.select()}
        onBlur={() => commit(typed)}
        onKeyDown={(event) => event.key === 'Enter' && commit(typed)}
      />
      <IconButton
        icon="plus"
        label={labels.more}
        aria-disabled={!canRaise}
        onClick={() => canRaise && onChange(value + 1)}
      />
      <Offscreen>
        <span aria-live="polite">{value}</span>
      </Offscreen>
    </div>
  )
}
