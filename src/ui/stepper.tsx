import { type ReactNode, useEffect, useEffectEvent, useRef, useState } from 'react'
import { IconButton } from './button.tsx'
import styles from './stepper.module.css'
import { Offscreen } from './theme.tsx'

interface StepperProps {
  value: number
  labels: { quantity: string; less: string; more: string }
  canLower?: boolean
  canRaise?: boolean
  /** Shows a bin in place of the minus. */
  removes?: boolean
  /** Gets a typed number once it is finished. The owner may refuse it, and the field then shows the old one again. */
  onChange: (value: number, wasTyped?: boolean) => void
  /** Each number on the way there, which may be shown but must not be judged. */
  onType?: (value: number) => void
}

export function Stepper({
  value,
  labels,
  canLower = true,
  canRaise = true,
  removes,
  onChange,
  onType,
}: StepperProps): ReactNode {
  const [typed, setTyped] = useState<string | null>(null)
  const field = useRef<HTMLInputElement>(null)

  function finish(): void {
    setTyped(null)
    if (typed) onChange(Number(typed), true)
  }

  function type(text: string): void {
    const digits = text.replace(/\D/g, '').slice(0, 4)
    setTyped(digits)
    if (digits) onType?.(Number(digits))
  }

  // On an iPhone, a tap on a button leaves the focus in the field.
  const isTyping = typed !== null
  const onPress = useEffectEvent((event: Event) => event.composedPath()[0] !== field.current && finish())
  useEffect(() => {
    if (!isTyping) return undefined
    const listener = (event: Event): void => void onPress(event)
    addEventListener('pointerdown', listener, true)
    return () => removeEventListener('pointerdown', listener, true)
  }, [isTyping])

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
        ref={field}
        enterKeyHint="done"
        inputMode="numeric"
        autoComplete="off"
        aria-label={labels.quantity}
        value={typed ?? value}
        onChange={(event) => type(event.target.value)}
        onFocus={(event) => event.target.select()}
        onBlur={finish}
        onKeyDown={(event) => event.key === 'Enter' && finish()}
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
