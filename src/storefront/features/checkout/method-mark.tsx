import type { ReactNode } from 'react'
import type { Bank, PaymentMethod } from '../../../domain/payments/payment.ts'
import { classes } from '../../../ui/classes.ts'
import { BANK, CARD, QR } from '../../../ui/glyphs.ts'
import { Icon, type IconName } from '../../../ui/icon.tsx'
import { type Tone, toneClass } from '../../../ui/tag.tsx'
import styles from './methods.module.css'

/** Letters of our own, and nobody's logo. */
const MARKS: Record<PaymentMethod | Bank, { tone: Tone; icon?: IconName; letters?: string }> = {
  OQ: { tone: 'primary', icon: QR },
  BT: { tone: 'primary', icon: BANK },
  MQ: { tone: 'success', icon: QR },
  MT: { tone: 'success', icon: BANK },
  CC: { tone: 'primary', icon: CARD },
  CD: { tone: 'success', icon: 'cash' },
  GoPay: { tone: 'success', letters: 'Go' },
  OVO: { tone: 'info', letters: 'OVO' },
  DANA: { tone: 'info', letters: 'DANA' },
  ShopeePay: { tone: 'warning', letters: 'SPay' },
  LINKAJA: { tone: 'danger', letters: 'Link' },
  MANDIRI: { tone: 'info', letters: 'MDR' },
  BNI: { tone: 'warning', letters: 'BNI' },
  BRI: { tone: 'info', letters: 'BRI' },
  PERMATA: { tone: 'success', letters: 'PMT' },
  BCA: { tone: 'info', letters: 'BCA' },
  SAHABAT_SAMPOERNA: { tone: 'danger', letters: 'BSS' },
}

export function MethodMark({ code }: { code: PaymentMethod | Bank }): ReactNode {
  const { tone, icon, letters } = MARKS[code]
  return (
    <span className={classes(styles.mark, toneClass(tone))} aria-hidden="true">
      {icon ? <Icon name={icon} /> : letters}
    </span>
  )
}
