import { type ReactNode, useEffect, useEffectEvent, useRef } from 'react'
import { MAX_SEARCH_LENGTH } from '../domain/limits.ts'
import { Icon } from './icon.tsx'
import styles from './search-field.module.css'

export const SEARCH_DEBOUNCE_MS = 500

interface SearchFieldProps {
  label: string
  initialText?: string
  firstFocus?: boolean
  /** Called once typing pauses. */
  onPause: (text: string) => void
  pauseMs?: number
  onSubmit?: (text: string) => void
}

export function SearchField({
  label,
  initialText = '',
  firstFocus,
  onPause,
  pauseMs = SEARCH_DEBOUNCE_MS,
  onSubmit = onPause,
}: SearchFieldProps): ReactNode {
  const input = useRef<HTMLInputElement>(null)
  const timer = useRef<ReturnType<typeof setTimeout>>(undefined)
  const typed = (): string => input.current?.value.trim() ?? ''

  // The shopper may have typed into the server's markup before the script arrived.
  const catchUp = useEffectEvent(() => typed() !== initialText && onPause(typed()))
  useEffect(() => {
    catchUp()
    return () => clearTimeout(timer.current)
  }, [])

  return (
    <search>
      <form
        className={styles.box}
        onSubmit={(event) => {
          event.preventDefault()
          clearTimeout(timer.current)
          onSubmit(typed())
        }}
      >
        <Icon name="search" />
        <input
          ref={input}
          type="search"
          aria-label={label}
          placeholder={label}
          defaultValue={initialText}
          maxLength={MAX_SEARCH_LENGTH}
          enterKeyHint="search"
          autoComplete="off"
          data-first-focus={firstFocus}
          onChange={() => {
            clearTimeout(timer.current)
            timer.current = setTimeout(() => onPause(typed()), pauseMs)
          }}
        />
      </form>
    </search>
  )
}

/** Looks like the field, and opens the place where the searching is done. */
export function SearchButton({ label, onClick }: { label: string; onClick: () => void }): ReactNode {
  return (
    <button type="button" className={styles.box} aria-haspopup="dialog" onClick={onClick}>
      <Icon name="search" />
      <span>{label}</span>
    </button>
  )
}
