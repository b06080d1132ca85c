import { type ComponentProps, type ReactNode, useEffect } from 'react'
import { classes } from '../../ui/classes.ts'
import { useTools } from '../context.ts'
import styles from './steady.module.css'
import { watchMoves } from './watch-moves.ts'

interface SteadyProps extends ComponentProps<'div'> {
  /** A change of this counts as a move, for buttons that stay in place but come to mean something else. */
  meaning?: string
}

/** Ignores taps for a moment after it appears, moves or is uncovered, since they were aimed at something else. */
export function Steady({ meaning = '', className, ...rest }: SteadyProps): ReactNode {
  const { t, alerts } = useTools()
  return (
    <div
      {...rest}
      role="presentation"
      className={classes(styles.steady, className)}
      data-steady={meaning}
      onClick={({ target, currentTarget }) => {
        if (target === currentTarget && 'moved' in currentTarget.dataset) alerts.error(t('board.moved'))
      }}
    />
  )
}

/** Once, around every `Steady`. */
export function useSteadyTaps(): void {
  useEffect(watchMoves, [])
}
