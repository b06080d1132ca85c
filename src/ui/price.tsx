import type { ReactNode } from 'react'
import { formatMoney, type Minor } from '../domain/money.ts'
import { classes } from './classes.ts'
import styles from './price.module.css'
import { Offscreen } from './theme.tsx'

interface PriceProps {
  amount: Minor
  currency: string
  /** Struck through when not 0. `label` is read out before it, as a screen reader does not voice the line. */
  market?: { amount: Minor; label: string }
  large?: boolean
}

export function Price({ amount, currency, market, large }: PriceProps): ReactNode {
  return (
    <span className={classes(styles.price, large && styles.large)} part="price">
      <strong>{formatMoney(amount, currency)}</strong>
      {market && market.amount > 0 && (
        <s>
          <Offscreen>{market.label}</Offscreen> {formatMoney(market.amount, currency)}
        </s>
      )}
    </span>
  )
}
