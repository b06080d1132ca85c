import type { ReactNode } from 'react'
import type { Minor } from '../../../domain/money.ts'
import type { Voucher } from '../../entities/voucher/voucher-api.ts'
import { useStoreInfo, useTranslate } from '../../runtime/context.ts'
import { amountInText } from '../../../ui/amount-in-text.ts'
import { Button } from '../../../ui/button.tsx'
import { TICKET } from '../../../ui/glyphs.ts'
import { Icon } from '../../../ui/icon.tsx'
import { Row } from '../../../ui/row.tsx'
import { describeConditions, describeDiscount } from './voucher-wording.ts'
import styles from './vouchers.module.css'

interface VoucherTicketProps {
  voucher: Voucher
  subtotal: Minor
  isChosen: boolean
  onToggle: () => void
  onDetails: () => void
}

export function VoucherTicket({
  voucher,
  subtotal,
  isChosen,
  onToggle,
  onDetails,
}: VoucherTicketProps): ReactNode {
  const t = useTranslate()
  const { currency } = useStoreInfo()
  const shortfall = voucher.minOrder - subtotal
  return (
    <li className={styles.ticket}>
      <button type="button" aria-pressed={isChosen} disabled={shortfall > 0 && !isChosen} onClick={onToggle}>
        <Row before={<Icon name={isChosen ? 'check' : TICKET} />} title={voucher.title}>
          <span>{`${describeDiscount(voucher, currency, t)} · ${voucher.code}`}</span>
          <span>{describeConditions(voucher, currency, t)}</span>
          {shortfall > 0 && (
            <span>
              <em className={styles.shortfall}>
                {t('voucher.shortfall', { amount: amountInText(shortfall, currency) })}
              </em>
            </span>
          )}
        </Row>
      </button>
      <Button
        variant="quiet"
        aria-label={t('voucher.about', { title: voucher.title })}
        aria-haspopup="dialog"
        onClick={onDetails}
      >
        {t('voucher.details')}
      </Button>
    </li>
  )
}
