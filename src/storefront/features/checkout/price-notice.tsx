import type { ReactNode } from 'react'
import { useStoreInfo, useTranslate } from '../../runtime/context.ts'
import { amountInText } from '../../../ui/amount-in-text.ts'
import { Notice } from '../../../ui/notice.tsx'
import { Offscreen } from '../../../ui/theme.tsx'
import type { PriceChange } from './price-changes.ts'
import styles from './price-notice.module.css'

export function PriceNotice({ changes }: { changes: PriceChange[] }): ReactNode {
  const t = useTranslate()
  const { currency } = useStoreInfo()
  return (
    <Notice tone="danger">
      <strong>{t('changes.title')}</strong>
      {changes.map(({ name, ...amounts }, index) => {
        const was = amountInText(amounts.was, currency)
        const now = amountInText(amounts.now, currency)
        return (
          // oxlint-disable-next-line react/no-array-index-key -- two lines may share a name
          <span key={index}>
            <Offscreen> {t('changes.line', { name, was, now })}.</Offscreen>
            <span className={styles.change} aria-hidden>
              {name}
              <span className={styles.amounts}>
                <s>{was}</s> <b>{now}</b>
              </span>
            </span>
          </span>
        )
      })}
    </Notice>
  )
}
